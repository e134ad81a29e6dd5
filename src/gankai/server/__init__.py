"""Bots over a WebSocket. docs/protocol.md is the contract, and docs/server.md the manual."""
