package embedded

import (
	"bufio"
	"bytes"
	"errors"
	"strconv"

	luajson "github.com/alicebob/miniredis/v2/gopher-json"
	"github.com/alicebob/miniredis/v2/server"
	"github.com/redis/go-redis/v9"
	lua "github.com/yuin/gopher-lua"
)

// interpreter runs EVAL and EVALSHA with miniredis's commands. miniredis itself builds a Lua
// state for each script and 8 KB of buffers for each call, which was half the engine's work.
type interpreter struct {
	state    *lua.LState
	scripts  map[string]*lua.LFunction // By SHA-1.
	commands *server.Server
	caller   *server.Peer
	replies  *bufio.Reader
}

func newInterpreter(commands *server.Server) *interpreter {
	replies := new(bytes.Buffer)
	i := &interpreter{
		state: lua.NewState(lua.Options{SkipOpenLibs: true}), scripts: map[string]*lua.LFunction{},
		commands: commands, caller: server.NewPeer(bufio.NewWriter(replies)), replies: bufio.NewReader(replies),
	}
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath, luajson.Loader} {
		open(i.state)
	}
	i.state.SetGlobal("cjson", i.state.Get(-1))
	i.state.SetTop(0)
	i.state.SetGlobal("redis", i.state.SetFuncs(i.state.NewTable(), map[string]lua.LGFunction{"call": i.call}))
	// As in Redis, and here a global would also outlive its script.
	guard := func(state *lua.LState) int {
		state.RaiseError("a script used the global %s", state.ToString(2))
		return 0
	}
	i.state.SetMetatable(i.state.G.Global, i.state.SetFuncs(i.state.NewTable(), map[string]lua.LGFunction{"__index": guard, "__newindex": guard}))
	return i
}

// eval takes the script or its hash, the number of keys, the keys and the arguments.
func (i *interpreter) eval(peer *server.Peer, byHash bool, args []string) {
	result, err := i.run(byHash, args)
	if err != nil {
		peer.WriteError(err.Error())
		return
	}
	writeValue(peer, result)
}

func (i *interpreter) run(byHash bool, args []string) (lua.LValue, error) {
	keys, err := strconv.Atoi(args[1])
	if err != nil || keys < 0 || keys > len(args)-2 {
		return nil, errors.New("ERR wrong number of keys")
	}
	script := i.scripts[args[0]]
	if !byHash {
		if script, err = i.state.LoadString(args[0]); err != nil {
			return nil, err
		}
		i.scripts[redis.NewScript(args[0]).Hash()] = script
	} else if script == nil {
		return nil, errors.New("NOSCRIPT No matching script")
	}
	i.state.G.Global.RawSetString("KEYS", listOf(i.state, args[2:2+keys]))
	i.state.G.Global.RawSetString("ARGV", listOf(i.state, args[2+keys:]))
	defer i.state.SetTop(0)
	err = i.state.CallByParam(lua.P{Fn: script, NRet: 1, Protect: true})
	return i.state.Get(-1), err
}

// call is redis.call.
func (i *interpreter) call(state *lua.LState) int {
	command := make([]string, max(state.GetTop(), 1))
	for at := range command {
		command[at] = state.CheckString(at + 1)
	}
	i.commands.Dispatch(i.caller, command)
	i.caller.Flush()
	reply, err := server.ParseReply(i.replies)
	if err != nil {
		state.RaiseError("%s", err)
	}
	state.Push(valueOf(state, reply))
	return 1
}

func listOf[T any](state *lua.LState, items []T) *lua.LTable {
	list := state.CreateTable(len(items), 0)
	for _, item := range items {
		list.Append(valueOf(state, item))
	}
	return list
}

func valueOf(state *lua.LState, reply any) lua.LValue {
	switch reply := reply.(type) {
	case string:
		return lua.LString(reply)
	case int:
		return lua.LNumber(reply)
	case []any:
		return listOf(state, reply)
	case server.Simple:
		status := state.NewTable()
		status.RawSetString("ok", lua.LString(reply))
		return status
	}
	return lua.LFalse
}

func writeValue(peer *server.Peer, value lua.LValue) {
	switch value := value.(type) {
	case lua.LString:
		peer.WriteBulk(string(value))
	case lua.LNumber:
		peer.WriteInt(int(value))
	case *lua.LTable:
		size := 0
		for value.RawGetInt(size+1) != lua.LNil { // Redis stops at the first hole.
			size++
		}
		peer.WriteLen(size)
		for at := range size {
			writeValue(peer, value.RawGetInt(at+1))
		}
	default:
		if value == lua.LTrue {
			peer.WriteInt(1)
		} else {
			peer.WriteNull()
		}
	}
}
