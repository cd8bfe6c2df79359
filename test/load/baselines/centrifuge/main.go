// The strong baseline: Centrifuge with its Redis broker, one atomic script a vote, and results
// coalesced to Plenum's freshness. It checks no seats and keeps no sessions or presence.
package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/centrifugal/centrifuge"
	"github.com/redis/rueidis"
)

const (
	options   = 4
	hostPace  = 50 * time.Millisecond
	phonePace = 900 * time.Millisecond
)

var voteScript = rueidis.NewLuaScript(`
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
if redis.call('HSETNX', KEYS[2], ARGV[1], ARGV[2]) == 1 then redis.call('HINCRBY', KEYS[3], ARGV[2], 1) end
return 1`)

type server struct {
	node  *centrifuge.Node
	redis rueidis.Client
	polls sync.Map // By ID.
}

type poll struct {
	votes atomic.Int64
	stop  context.CancelFunc
}

type tally struct {
	ID     string `json:"id"`
	Counts []int  `json:"counts"`
	Voters int    `json:"voters"`
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	address := os.Args[1]
	s := &server{
		node:  must(centrifuge.New(centrifuge.Config{})),
		redis: must(rueidis.NewClient(rueidis.ClientOption{InitAddress: []string{address}, DisableCache: true})),
	}
	shard := must(centrifuge.NewRedisShard(s.node, centrifuge.RedisShardConfig{Address: address}))
	s.node.SetBroker(must(centrifuge.NewRedisBroker(s.node, centrifuge.RedisBrokerConfig{Shards: []*centrifuge.RedisShard{shard}})))
	s.node.OnConnecting(func(_ context.Context, e centrifuge.ConnectEvent) (centrifuge.ConnectReply, error) {
		return centrifuge.ConnectReply{
			Credentials:   &centrifuge.Credentials{UserID: e.Token},
			Subscriptions: map[string]centrifuge.SubscribeOptions{e.Name: {}}, ReplyWithoutQueue: true,
		}, nil
	})
	s.node.OnConnect(func(client *centrifuge.Client) {
		client.OnRPC(func(e centrifuge.RPCEvent, reply centrifuge.RPCCallback) {
			reply(centrifuge.RPCReply{}, s.vote(client.UserID(), e.Data))
		})
	})
	must(0, s.node.Run())

	http.Handle("/ws", centrifuge.NewWebsocketHandler(s.node, centrifuge.WebsocketConfig{ReadBufferSize: 512, UseWriteBufferPool: true}))
	http.HandleFunc("POST /api/v1/rooms/{room}/polls", s.open)
	http.HandleFunc("POST /api/v1/polls/{id}/close", s.close)
	http.HandleFunc("POST /api/v1/shrink", func(http.ResponseWriter, *http.Request) { debug.FreeOSMemory() })
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("Centrifuge is running at http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, nil))
}

func (s *server) vote(voter string, data []byte) error {
	var vote struct {
		Poll    string `json:"poll"`
		Choices []int  `json:"choices"`
	}
	if json.Unmarshal(data, &vote) != nil || len(vote.Choices) != 1 || vote.Choices[0] < 0 || vote.Choices[0] >= options {
		return centrifuge.ErrorBadRequest
	}
	key := "poll:{" + vote.Poll + "}"
	counted, err := voteScript.Exec(context.Background(), s.redis,
		[]string{key + ":active", key + ":voters", key + ":counts"}, []string{voter, strconv.Itoa(vote.Choices[0])}).AsBool()
	p, known := s.polls.Load(vote.Poll)
	if err != nil || !counted || !known {
		return centrifuge.ErrorNotAvailable
	}
	p.(*poll).votes.Add(1)
	return nil
}

func (s *server) open(w http.ResponseWriter, r *http.Request) {
	var spec map[string]any
	must(0, json.NewDecoder(r.Body).Decode(&spec))
	id := rand.Text()[:21]
	spec["id"] = id
	must(0, s.redis.Do(r.Context(), s.redis.B().Set().Key("poll:{"+id+"}:active").Value("1").ExSeconds(7200).Build()).Error())
	ctx, stop := context.WithCancel(context.Background())
	p := &poll{stop: stop}
	s.polls.Store(id, p)
	s.publish("poll.opened", spec, "phone", "host")
	go s.coalesce(ctx, id, p, "host", hostPace)
	if spec["results"] == "live" {
		go s.coalesce(ctx, id, p, "phone", phonePace)
	}
	must(0, json.NewEncoder(w).Encode(spec))
}

func (s *server) coalesce(ctx context.Context, id string, p *poll, channel string, pace time.Duration) {
	var sent int64
	for tick := time.Tick(pace); ctx.Err() == nil; <-tick {
		if votes := p.votes.Load(); votes != sent {
			sent = votes
			s.publish("poll.tally", s.tally(id), channel)
		}
	}
}

func (s *server) close(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	if p, known := s.polls.LoadAndDelete(id); known {
		p.(*poll).stop()
	}
	must(0, s.redis.Do(r.Context(), s.redis.B().Del().Key("poll:{"+id+"}:active", "poll:{"+id+"}:voters").Build()).Error())
	result := s.tally(id)
	s.publish("poll.closed", result, "phone", "host")
	must(0, json.NewEncoder(w).Encode(result))
}

func (s *server) tally(id string) tally {
	counts := must(s.redis.Do(context.Background(), s.redis.B().Hgetall().Key("poll:{"+id+"}:counts").Build()).AsIntMap())
	result := tally{ID: id, Counts: make([]int, options)}
	for option := range result.Counts {
		result.Counts[option] = int(counts[strconv.Itoa(option)])
		result.Voters += result.Counts[option]
	}
	return result
}

func (s *server) publish(event string, data any, channels ...string) {
	frame := must(json.Marshal(map[string]any{"type": event, "data": data}))
	for _, channel := range channels {
		must(s.node.Publish(channel, frame))
	}
}
