// Usage: node server.js FOLDER. Prints its port, and serves until its input is closed.

import process from "node:process";

import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";

import { duel } from "./game.js";

const server = Server({ games: [duel], db: new FlatFile({ dir: process.argv[2] }), origins: [] });
server.router.post("/sizes/:id", async (ctx) => {
  const { state } = await server.db.fetch(ctx.params.id, { state: true });
  ctx.body = { bytes: JSON.stringify(state).length };
});
// It has no setting for the host, but hands `port` to Node's `listen`, which takes these options.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(appServer.address().port);
process.stdin.on("end", () => process.exit()).resume();
