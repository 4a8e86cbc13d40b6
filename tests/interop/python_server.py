"""An echo server on a free loopback port. It accepts compression, with a 12-bit window in each direction."""

import asyncio

import websockets


async def echo(socket) -> None:
    async for message in socket:
        await socket.send(message)


async def main() -> None:
    async with websockets.serve(echo, "127.0.0.1", 0) as server:
        print("Listening on ws://127.0.0.1:%d" % server.sockets[0].getsockname()[1])
        await asyncio.Future()


asyncio.run(main())
