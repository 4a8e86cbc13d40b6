<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use GuzzleHttp\Psr7\HttpFactory;
use GuzzleHttp\Psr7\Message as HttpMessage;
use GuzzleHttp\Psr7\Response;
use Ratchet\RFC6455\Handshake\PermessageDeflateOptions;
use Ratchet\RFC6455\Handshake\RequestVerifier;
use Ratchet\RFC6455\Handshake\ServerNegotiator;
use Ratchet\RFC6455\Messaging\CloseFrameChecker;
use Ratchet\RFC6455\Messaging\Frame;
use Ratchet\RFC6455\Messaging\Message;
use Ratchet\RFC6455\Messaging\MessageBuffer;
use WsFrame\Bench\Traffic;

/** @implements Connects<MessageBuffer> */
final class Ratchet implements Codec, Connects, Handshakes
{
    private string $received = '';
    private string $sent = '';

    public function parse(array $frames): string
    {
        return $this->receive($frames, null);
    }

    public function encode(array $payloads, int $opcode, bool $masked): string
    {
        $bytes = '';
        foreach ($payloads as $payload) {
            $frame = new Frame($payload, true, $opcode);
            $bytes = ($masked ? $frame->maskPayload() : $frame)->getContents();
        }
        return $bytes;
    }

    public function receive(array $reads, ?string $deflate): string
    {
        $buffer = $this->open($deflate);
        foreach ($reads as $bytes) {
            $buffer->onData($bytes);
        }
        return $this->received;
    }

    public function connect(string $payload, ?string $deflate): MessageBuffer
    {
        $buffer = $this->open($deflate);
        $buffer->onData(Traffic::frames([$payload], 1, $deflate)[0]);
        $buffer->sendMessage($this->received);
        return $buffer;
    }

    public function send(object $connection, array $payloads, int $opcode): string
    {
        foreach ($payloads as $payload) {
            $connection->sendMessage($payload, true, $opcode === 2);
        }
        return $this->sent;
    }

    public function broadcast(array $connections, string $text): string
    {
        foreach ($connections as $connection) {
            $connection->sendMessage($text);
        }
        return $this->sent;
    }

    public function handshake(array $requests): string
    {
        $answer = '';
        $negotiator = new ServerNegotiator(new RequestVerifier(), new HttpFactory());
        foreach ($requests as $request) {
            $answer = HttpMessage::toString($negotiator->handshake(HttpMessage::parseRequest($request)));
        }
        return $answer;
    }

    private function open(?string $deflate): MessageBuffer
    {
        $agreed = new Response(101, $deflate ? ['Sec-WebSocket-Extensions' => $deflate] : []);
        return new MessageBuffer(
            new CloseFrameChecker(),
            fn (Message $message): string => $this->received = $message->getPayload(),
            sender: fn (string $bytes): string => $this->sent = $bytes,
            permessageDeflateOptions: PermessageDeflateOptions::fromRequestOrResponse($agreed)[0],
        );
    }
}
