// node pusher.js PORT CHANNEL: subscribes with pusher-js, and prints each event as a line of JSON.
'use strict';

const Pusher = require('pusher-js');

const [port, channel] = process.argv.slice(2);
const pusher = new Pusher('key', {
    cluster: '',
    wsHost: '127.0.0.1',
    wsPort: Number(port),
    forceTLS: false,
    enabledTransports: ['ws'],
    enableStats: false,
});
pusher.subscribe(channel).bind_global((event, data) => console.log(JSON.stringify({ event, data })));
process.stdin.on('end', () => process.exit()).resume();
