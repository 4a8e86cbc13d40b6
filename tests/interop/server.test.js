'use strict';

// examples/echo-server.php, with Node's ws and Python's websockets as its clients.

const assert = require('node:assert/strict');
const { on, once } = require('node:events');
const { WebSocket } = require('ws');
const {
  LARGE_TEXT, check, checkPlainAndCompressed, compressFlag, meter, startExample, startPython, urlOf,
} = require('./support');

function startServer(t, compress) {
  return urlOf(startExample(t, 'echo-server.php', '127.0.0.1:0', ...compressFlag(compress)));
}

async function connect(url, options) {
  const socket = new WebSocket(url, options);
  const messages = on(socket, 'message');
  await once(socket, 'open');

  async function next() {
    const [data, isBinary] = (await messages.next()).value;
    return isBinary ? data : data.toString();
  }
  return { socket, next };
}

checkPlainAndCompressed('ws gets its messages, a Pong and its close code back', async (t, compress) => {
  const wire = await meter(t, await startServer(t, compress));
  const { socket, next } = await connect(wire.url);
  assert.equal(socket.extensions, compress ? 'permessage-deflate' : '');

  for (const message of ['', 'Grüße 🌍', Buffer.from([0, 0xff, 0x80]), LARGE_TEXT]) {
    socket.send(message);
    assert.deepEqual(await next(), message);
  }

  socket.send('frag', { fin: false });
  socket.ping('anyone?');
  assert.equal(String(await once(socket, 'pong')), 'anyone?');
  socket.send('ments 🌍');
  assert.equal(await next(), 'fragments 🌍');

  socket.close(4000, 'done');
  assert.equal((await once(socket, 'close'))[0], 4000);
  wire.assertCompressed(compress);
});

checkPlainAndCompressed('websockets gets its messages, a Pong and its close code back', async (t, compress) => {
  const wire = await meter(t, await startServer(t, compress));
  const client = startPython(t, 'python_client.py', wire.url);
  client.stdin.end(LARGE_TEXT);
  assert.equal(await client.nextLine(), 'Closed with 4000');
  wire.assertCompressed(compress);
});

check('ws can read the output for each window size that it may ask for', async (t) => {
  const url = await startServer(t, true);
  for (let bits = 9; bits <= 15; bits++) {
    const { socket, next } = await connect(url, { perMessageDeflate: { serverMaxWindowBits: bits } });
    assert.equal(socket.extensions, 'permessage-deflate');
    for (const message of [LARGE_TEXT, 'short', LARGE_TEXT]) {
      socket.send(message);
      assert.equal(await next(), message);
    }
    socket.terminate();
  }
});

checkPlainAndCompressed('a message over the limit gets 1009 while ws is still sending it', async (t, compress) => {
  const { socket } = await connect(await startServer(t, compress));
  socket.send(Buffer.alloc(17 << 20));
  assert.equal((await once(socket, 'close'))[0], 1009);
});

check('a page from another site is refused', async (t) => {
  const url = await startServer(t, false);
  await assert.rejects(connect(url, { origin: 'https://other.example' }), /Unexpected server response: 403/);
});
