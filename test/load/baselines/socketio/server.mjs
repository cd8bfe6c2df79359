// The usual baseline: Socket.IO with the Redis adapter, HSETNX then HINCRBY, and results after each vote.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import { Server } from "socket.io";

const redis = new Redis(`redis://${process.argv[2]}`);

async function tally(id) {
  const stored = await redis.hgetall(`poll:${id}:counts`);
  const counts = [0, 1, 2, 3].map((option) => Number(stored[option] ?? 0));
  return { id, counts, voters: counts.reduce((sum, count) => sum + count) };
}

async function open(request) {
  const poll = { ...(await json(request)), id: randomUUID() };
  await redis.set(`poll:${poll.id}:active`, "1", "EX", 7200);
  io.emit("poll.opened", poll);
  return poll;
}

async function close(id) {
  await redis.del(`poll:${id}:active`);
  const result = await tally(id);
  io.emit("poll.closed", result);
  return result;
}

const http = createServer(async (request, response) => {
  const closing = request.url.match(/polls\/(.+)\/close$/);
  response.end(JSON.stringify(await (closing ? close(closing[1]) : open(request))));
});
const io = new Server(http, { adapter: createAdapter(redis.duplicate(), redis.duplicate()) });

io.on("connection", (socket) => {
  socket.on("vote", async ({ poll, choices }, acknowledge) => {
    if (!(await redis.exists(`poll:${poll}:active`))) return acknowledge({ error: "poll_closed" });
    if (await redis.hsetnx(`poll:${poll}:voters`, socket.handshake.auth.token, choices[0])) {
      await redis.hincrby(`poll:${poll}:counts`, choices[0], 1);
    }
    acknowledge({});
    io.emit("poll.tally", await tally(poll));
  });
});

http.keepAliveTimeout = 0; // Or it may hang up on the presenter just as the poll is closed.
http.listen(0, "127.0.0.1", () => console.log(`Socket.IO is running at http://127.0.0.1:${http.address().port}`));
