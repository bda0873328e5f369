"""The tours that between them stop at every screen."""

from companion.sim.tours import (
    album,
    first_games,
    general,
    highly_suspect,
    history,
    names,
    on_screen,
    parks,
    phones,
    players,
    purrrlock,
    purrrlock_dealt,
    puzzles,
    saved_games,
    solo_cases,
    system,
)

TOURS = [
    *general.TOURS,
    *first_games.TOURS,
    *highly_suspect.TOURS,
    *parks.TOURS,
    *on_screen.TOURS,
    *puzzles.TOURS,
    *purrrlock.TOURS,
    *purrrlock_dealt.TOURS,
    *solo_cases.TOURS,
    *system.TOURS,
    *phones.TOURS,
    *history.TOURS,
    *album.TOURS,
    *players.TOURS,
    *saved_games.TOURS,
    *names.TOURS,
]
