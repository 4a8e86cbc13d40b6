// One WebSocket of Node's `ws`, as a client or a server. Commands come in and events go out as lines of JSON,
// with all bytes in base64.
'use strict';

const fs = require('node:fs');
const http = require('node:http');
const https = require('node:https');
const net = require('node:net');
const readline = require('node:readline');
const tls = require('node:tls');
const { WebSocket, WebSocketServer } = require('ws');

const report = (event, facts) => console.log(JSON.stringify({ event, ...facts }));
const bytes = (base64) => Buffer.from(base64, 'base64');
const pem = (path) => path && fs.readFileSync(path);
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
    connect({ port, path = '/', protocols = [], headers = {}, compress = false, autoPong = true, early = '', certificate }) {
        const target = { host: '127.0.0.1', port, ca: pem(certificate) };
        const createConnection = () => (socket = appendToFirstWrite((certificate ? tls : net).connect(target), early));
        const options = { headers, autoPong, createConnection, perMessageDeflate: deflate(compress) };
        watch(new WebSocket(`ws://127.0.0.1:${port}${path}`, protocols, options));
        peer.on('upgrade', ({ headers }) => peer.on('open', () => report('open', { headers })));
        peer.on('unexpected-response', (request, { statusCode }) => report('refused', { status: statusCode }));
    },
    listen({ compress = false, early = '', status = 101, protocol = false, headers = [], certificate }) {
        const verifyClient = ({ req }, answer) => {
            socket = appendToFirstWrite(req.socket, early);
            answer(status === 101, status);
        };
        const options = { verifyClient, handleProtocols: () => protocol, perMessageDeflate: deflate(compress) };
        const listener = (certificate ? https : http).createServer({ key: pem(certificate), cert: pem(certificate) });
        const server = new WebSocketServer({ server: listener.listen(0, '127.0.0.1'), ...options });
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
