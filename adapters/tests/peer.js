// One WebSocket of Node's `ws`, as a client or a server. Commands come in and events go out as lines of JSON,
// with all bytes in base64.
'use strict';

const net = require('node:net');
const readline = require('node:readline');
const { WebSocket, WebSocketServer } = require('ws');

const report = (event, facts) => console.log(JSON.stringify({ event, ...facts }));
const bytes = (base64) => Buffer.from(base64, 'base64');
const deflate = (wanted) => (wanted ? { threshold: 0 } : false);

let peer;
let socket;

// Puts bytes into the same packet as the handshake.
function appendToFirstWrite(stream, early) {
    stream.write = (head, ...rest) => {
        delete stream.write;
        return stream.write(Buffer.concat([Buffer.from(head, 'latin1'), bytes(early)]), ...rest);
    };
    return stream;
}

function watch(webSocket) {
    peer = webSocket;
    peer.on('message', (data, binary) => {
        report('message', { data: data.toString('base64'), binary, bytesRead: socket.bytesRead });
    });
    for (const event of ['ping', 'pong']) {
        peer.on(event, (data) => report(event, { data: data.toString('base64') }));
    }
    peer.on('close', (code, reason) => report('close', { code, reason: reason.toString() }));
    peer.on('error', (error) => report('error', { message: error.message }));
}

const commands = {
    connect({ port, path = '/', protocols = [], headers = {}, compress = false, autoPong = true, early = '' }) {
        const createConnection = () => (socket = appendToFirstWrite(net.connect(port, '127.0.0.1'), early));
        const options = { headers, autoPong, createConnection, perMessageDeflate: deflate(compress) };
        watch(new WebSocket(`ws://127.0.0.1:${port}${path}`, protocols, options));
        peer.on('upgrade', ({ headers }) => peer.on('open', () => report('open', { headers })));
        peer.on('unexpected-response', (request, { statusCode }) => report('refused', { status: statusCode }));
    },
    listen({ compress = false, early = '', status = 101, protocol = false, headers = [] }) {
        const verifyClient = ({ req }, answer) => {
            socket = appendToFirstWrite(req.socket, early);
            answer(status === 101, status);
        };
        const options = { verifyClient, handleProtocols: () => protocol, perMessageDeflate: deflate(compress) };
        const server = new WebSocketServer({ host: '127.0.0.1', port: 0, ...options });
        server.on('listening', () => report('listening', { port: server.address().port }));
        server.on('headers', (lines) => lines.push(...headers));
        server.on('connection', (webSocket, { headers, url }) => {
            watch(webSocket);
            report('open', { headers, url });
        });
    },
    send: ({ data, binary, fin }) => peer.send(bytes(data), { binary, fin }),
    ping: ({ data }) => peer.ping(bytes(data)),
    close: ({ code, reason }) => peer.close(code, reason),
    write: ({ data }) => socket.write(bytes(data)),
    pause: () => peer.pause(),
    resume: () => peer.resume(),
    drop: () => peer.terminate(),
};

readline.createInterface({ input: process.stdin })
    .on('line', (line) => {
        const { command, ...details } = JSON.parse(line);
        commands[command](details);
    })
    .on('close', () => process.exit());
