// node crowd.js PORT COUNT: holds COUNT connections, has each echo a message of its own, then broadcasts to all.
'use strict';

const { once } = require('node:events');
const { WebSocket } = require('ws');

const [port, count] = process.argv.slice(2).map(Number);
const report = (event, number) => console.log(JSON.stringify({ event, count: number }));
const next = async (socket) => String((await once(socket, 'message'))[0]);

async function connect(path) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`);
    await once(socket, 'open');
    return socket;
}

async function main() {
    const crowd = [];
    // In batches that fit the server's listen queue.
    while (crowd.length < count) {
        crowd.push(...await Promise.all(Array.from({ length: Math.min(100, count - crowd.length) }, () => connect('/'))));
    }

    const echoes = crowd.map(next);
    crowd.forEach((socket, index) => socket.send(`from ${index}`));
    report('echoed', (await Promise.all(echoes)).filter((text, index) => text === `from ${index}`).length);

    const copies = crowd.map(next);
    (await connect('/broadcast')).send('to all');
    report('reached', (await Promise.all(copies)).filter((text) => text === 'to all').length);
    report('open', crowd.filter((socket) => socket.readyState === WebSocket.OPEN).length);
}

main();
process.stdin.on('end', () => process.exit()).resume();
