"""Plays through AsyncSSH, which asks for new keys every second: asyncssh-client.py PORT COMMAND"""
import asyncio
import os
import sys
import tty
import warnings

warnings.simplefilter("ignore")
import asyncssh


async def play(port, command):
    nothing_local = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
    async with asyncssh.connect("127.0.0.1", port, username="guest", rekey_seconds=1, **nothing_local) as connection:
        game = await connection.create_process(command, term_type="xterm-256color", term_size=(80, 24), encoding=None)
        asyncio.get_running_loop().add_reader(0, lambda: game.stdin.write(os.read(0, 1024)))
        while picture := await game.stdout.read(65536):
            sys.stdout.buffer.write(picture)
            sys.stdout.buffer.flush()
        return (await game.wait()).exit_status


tty.setraw(0)
sys.exit(asyncio.run(play(int(sys.argv[1]), sys.argv[2])))
