-- Times are milliseconds since 1970, and flags are 0 or 1. Server 0 means a direct message,
-- or anywhere else that the bot is not a member.
-- Seat 0 is home, and belongs to whoever set the game up.
-- The tables seasons and receipts, and the game ids, stay as format 1 made them.

DROP INDEX games_by_deadline;
DROP INDEX games_unfinished;
DROP INDEX standings_by_rating;
DROP INDEX challenges_by_challenger;

-- It tells apart two people of one name. The terminal has none, and format 1 kept none.
ALTER TABLE members ADD COLUMN username TEXT;

-- What falls due. A job's shard is the remainder of its key by the count of shards.
CREATE TABLE jobs (
    kind TEXT NOT NULL CHECK (kind IN (
        'time-out', 'reminder', 'last-reminder', 'delete-challenge', 'daily', 'tournament'
    )),
    subject BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    shard_key BIGINT NOT NULL CHECK (shard_key >= 0),
    due_at BIGINT NOT NULL,
    PRIMARY KEY (kind, subject)
);
INSERT INTO jobs
SELECT 'time-out', id, server, channel, parent, server >> 22, deadline
FROM games WHERE deadline IS NOT NULL
UNION ALL
SELECT 'delete-challenge', id, server, channel, parent, server >> 22, deadline + 3600000
FROM challenges WHERE deadline IS NOT NULL;
CREATE INDEX jobs_by_time ON jobs (due_at);

-- What is to be posted. Its tries are those that Discord may have acted on.
CREATE TABLE outbox (
    kind TEXT NOT NULL CHECK (kind IN (
        'ending', 'board', 'reminder', 'last-reminder', 'old-board', 'daily', 'tournament-sign-up',
        'tournament-reminder', 'tournament-pairing', 'tournament-nudge', 'tournament-end'
    )),
    subject BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    shard_key BIGINT NOT NULL CHECK (shard_key >= 0),
    due_at BIGINT NOT NULL,
    stale_at BIGINT NOT NULL,
    tries BIGINT NOT NULL CHECK (tries >= 0),
    PRIMARY KEY (kind, subject)
);
CREATE INDEX outbox_by_channel ON outbox (channel, due_at);

-- The spans in which each shard was served. Clocks run only in these.
-- Format 1 had moved its deadlines on for every gap before the last pulse.
CREATE TABLE uptime (
    shard_count BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard, began_at),
    CHECK (shard >= 0 AND shard < shard_count)
);
INSERT INTO uptime
SELECT shard_count, shard, 0, seen_at FROM pulses;
CREATE INDEX uptime_by_end ON uptime (seen_at);
DROP TABLE pulses;

-- Homework. It has either positions, with " / " between, or a count to deal to each pupil.
-- Its id comes from the game ids, and its lookup is the title in the form that is compared.
CREATE TABLE assignments (
    id BIGINT NOT NULL PRIMARY KEY,
    results_key BIGINT NOT NULL UNIQUE,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    lookup TEXT NOT NULL,
    title TEXT NOT NULL,
    takes TEXT NOT NULL,
    last_marble TEXT CHECK (last_marble IN ('loses', 'wins')),
    stuck TEXT NOT NULL CHECK (stuck IN ('last-move', 'draw')),
    sizes TEXT,
    positions TEXT,
    count BIGINT CHECK (count >= 1),
    tries BIGINT NOT NULL CHECK (tries >= 1),
    due_at BIGINT,
    closed BIGINT NOT NULL CHECK (closed IN (0, 1)),
    UNIQUE (server, lookup),
    CHECK ((positions IS NULL) <> (count IS NULL))
);

-- A duellist who has been forgotten is NULL.
-- Where takes is 'shuffle', they are drawn with each deal, as are a NULL last_marble and sizes.
-- A match's first game holds the next deal, and its second holds the first game and its winner.
-- A try at a task has its lesson and exercise, its place in a streak, or its day or its place in
-- an assignment and which try it is. Progress, streaks and marks are all read from the tries.
ALTER TABLE games RENAME TO old_games;
CREATE TABLE games (
    id BIGINT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    step BIGINT NOT NULL,
    state TEXT NOT NULL,
    move_count BIGINT NOT NULL CHECK (move_count >= 0),
    home_held_win BIGINT NOT NULL CHECK (home_held_win IN (0, 1)),
    home_chances BIGINT NOT NULL,
    home_best_moves BIGINT NOT NULL CHECK (home_best_moves BETWEEN 0 AND home_chances),
    away_held_win BIGINT NOT NULL CHECK (away_held_win IN (0, 1)),
    away_chances BIGINT NOT NULL,
    away_best_moves BIGINT NOT NULL CHECK (away_best_moves BETWEEN 0 AND away_chances),
    hints BIGINT NOT NULL CHECK (hints >= 0),
    clock_started_at BIGINT,
    allowance BIGINT CHECK (allowance > 0),
    played_at BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('live', 'paused', 'over')),
    ending TEXT CHECK (ending IN (
        'played', 'resigned', 'timed-out', 'abandoned', 'called-off', 'missed', 'voided'
    )),
    winner BIGINT CHECK (winner IN (0, 1)),
    purpose TEXT NOT NULL CHECK (purpose IN (
        'ranked-solo', 'practice-solo', 'duel', 'match', 'tournament', 'crowd', 'coached', 'task'
    )),
    home_person BIGINT,
    away_person BIGINT,
    guest TEXT,
    robo_mode TEXT CHECK (robo_mode IN ('stupid', 'sloppy', 'smart')),
    robo_hidden BIGINT NOT NULL CHECK (robo_hidden IN (0, 1)),
    private BIGINT NOT NULL CHECK (private IN (0, 1)),
    first_seat BIGINT NOT NULL CHECK (first_seat IN (0, 1)),
    start TEXT NOT NULL,
    rules_name TEXT,
    takes TEXT NOT NULL,
    last_marble TEXT CHECK (last_marble IN ('loses', 'wins')),
    stuck TEXT NOT NULL CHECK (stuck IN ('last-move', 'draw')),
    sizes TEXT CHECK (takes = 'shuffle' OR sizes IS NOT NULL AND last_marble IS NOT NULL),
    first_move TEXT NOT NULL CHECK (first_move IN ('coin', 'me', 'opponent')),
    practice TEXT,
    can_post BIGINT NOT NULL CHECK (can_post IN (0, 1)),
    allows_hints BIGINT NOT NULL CHECK (allows_hints IN (0, 1)),
    has_pictures BIGINT NOT NULL CHECK (has_pictures IN (0, 1)),
    turn BIGINT CHECK (turn > 0),
    result_voided BIGINT NOT NULL CHECK (result_voided IN (0, 1)),
    next_deal TEXT,
    first_game BIGINT,
    first_winner BIGINT CHECK (first_winner IN (0, 1)),
    home_thinking BIGINT CHECK (home_thinking >= 0),
    away_thinking BIGINT CHECK (away_thinking >= 0),
    shown_at BIGINT,
    drawn_takes TEXT CHECK ((drawn_takes IS NOT NULL) = (takes = 'shuffle')),
    drawn_last_marble TEXT CHECK (drawn_last_marble IN ('loses', 'wins')),
    task TEXT CHECK (task IN ('lesson', 'puzzle', 'daily', 'homework')),
    task_number BIGINT,
    task_step BIGINT CHECK (task_step >= 1),
    lapses_at BIGINT,
    language TEXT,
    assignment BIGINT REFERENCES assignments (id) ON DELETE CASCADE,
    CHECK ((assignment IS NOT NULL) = (task IS NOT DISTINCT FROM 'homework')),
    CHECK ((purpose = 'task') = (task IS NOT NULL AND task_number IS NOT NULL)),
    CHECK ((drawn_takes IS NULL) = (drawn_last_marble IS NULL)),
    CHECK ((purpose IN ('match', 'tournament')) = ((next_deal IS NULL) <> (first_game IS NULL))),
    CHECK ((clock_started_at IS NULL) = (allowance IS NULL)),
    CHECK (status = 'live' OR allowance IS NULL),
    CHECK ((status = 'over') = (ending IS NOT NULL)),
    CHECK (winner IS NULL OR ending IS NOT NULL)
);
INSERT INTO games
SELECT id, revision, step, piles, move_count, held_win_0, chances_0, best_moves_0,
    held_win_1, chances_1, best_moves_1, hinted, deadline - allowance, allowance, played_at,
    server, channel, parent, status, ending, winner,
    CASE
        WHEN kind <> 'solo' THEN kind
        WHEN practice IS NULL THEN 'ranked-solo'
        ELSE 'practice-solo'
    END,
    person_0, person_1, guest, robo_mode, robo_hidden, private, first_seat, start,
    rules_name, takes, last_marble, stuck, sizes, first_move, practice,
    1, 1, 0, CASE WHEN kind = 'duel' THEN allowance END, 0,
    NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM old_games;
CREATE INDEX games_unfinished ON games (home_person) WHERE ending IS NULL;
CREATE INDEX games_by_first_game ON games (first_game) WHERE first_game IS NOT NULL;
CREATE INDEX games_ranked_solo ON games (home_person) WHERE purpose = 'ranked-solo';
CREATE INDEX games_won_from_smart_robo ON games (home_person, server, rules_name, id)
    WHERE robo_mode = 'smart' AND winner = 0 AND hints = 0 AND purpose <> 'crowd';
CREATE INDEX games_by_task ON games (home_person, task, task_number, winner, task_step)
    WHERE task IS NOT NULL;
CREATE INDEX games_by_try ON games (home_person, task, (id + 0)) WHERE task IS NOT NULL;
CREATE INDEX games_that_solved_a_daily ON games (parent, task_number)
    WHERE task = 'daily' AND winner = 0;
CREATE UNIQUE INDEX games_by_assignment ON games (assignment, home_person, task_number, task_step)
    WHERE assignment IS NOT NULL;

-- Duels whose latest position is on more than one message.
CREATE TABLE repeated_boards (
    game BIGINT NOT NULL PRIMARY KEY
);
INSERT INTO repeated_boards
SELECT id FROM old_games WHERE reshown = 1 AND status = 'live';
DROP TABLE old_games;

-- Games whose latest board did not reach Discord.
CREATE TABLE unseen_boards (
    game BIGINT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE
);

-- The messages on which a duel's moves can be pressed.
CREATE TABLE board_messages (
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    message BIGINT NOT NULL,
    PRIMARY KEY (game, message)
);

-- Each move is in its variant's notation.
ALTER TABLE moves RENAME TO old_moves;
CREATE TABLE moves (
    game BIGINT NOT NULL,
    number BIGINT NOT NULL CHECK (number >= 1),
    take TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
INSERT INTO moves
SELECT game, number, pile || ':' || count FROM old_moves;
DROP TABLE old_moves;

-- The live game that anyone in a channel may play.
CREATE TABLE crowd_seats (
    channel BIGINT NOT NULL PRIMARY KEY,
    game BIGINT NOT NULL UNIQUE
);
INSERT INTO crowd_seats
SELECT seats.channel, game FROM seats JOIN games ON id = game WHERE purpose = 'crowd';

-- The other live games. The key keeps each person to one in each channel.
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    person BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (person, channel)
);
INSERT INTO seats
SELECT holder, old_seats.channel, game FROM old_seats JOIN games ON id = game
WHERE purpose <> 'crowd';
CREATE INDEX seats_by_game ON seats (game);
DROP TABLE old_seats;

-- Whose next typed command in a channel may be meant for a game that they are no longer in.
-- That holds until a time, or for ever without one, and for any interaction before the cause.
CREATE TABLE former_seats (
    person BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game BIGINT,
    until BIGINT,
    cause BIGINT,
    PRIMARY KEY (person, channel),
    FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE INDEX former_seats_by_game ON former_seats (game);
CREATE INDEX former_seats_by_time ON former_seats (until);
-- Format 1 does not say which games were paused for idling, so any may have been.
INSERT INTO former_seats (person, channel, game)
SELECT home_person, channel, MAX(id) FROM games
WHERE status = 'paused' AND NOT EXISTS (
    SELECT 1 FROM seats WHERE person = home_person AND seats.channel = games.channel
)
GROUP BY home_person, channel;

-- Games that ended while this person was away, and that they have not been shown since.
ALTER TABLE notices RENAME TO old_notices;
CREATE TABLE notices (
    person BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (person, channel, game)
);
INSERT INTO notices
SELECT person, channel, game FROM old_notices;
CREATE INDEX notices_by_game ON notices (game);
DROP TABLE old_notices;

-- One row for each person in each finished game, numbered in the order of that person's results
-- in that server. The points and ranks are on the channel's leaderboard.
-- Format 1 added 1,000,000 to the points of an established rating.
ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    game BIGINT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    number BIGINT NOT NULL CHECK (number >= 1),
    ended_at BIGINT NOT NULL,
    seat BIGINT NOT NULL CHECK (seat IN (0, 1)),
    purpose TEXT NOT NULL,
    personal BIGINT NOT NULL CHECK (personal IN (0, 1)),
    robo_mode TEXT,
    score TEXT CHECK (score IN ('win', 'loss', 'draw')),
    weight TEXT NOT NULL
        CHECK (weight IN (
            'rated', 'unwinnable', 'hinted', 'practice', 'no-result', 'first-half', 'voided'
        )),
    chances BIGINT NOT NULL,
    best_moves BIGINT NOT NULL CHECK (best_moves BETWEEN 0 AND chances),
    points_before BIGINT,
    established_before BIGINT CHECK (established_before IN (0, 1)),
    rank_before BIGINT,
    points_after BIGINT,
    established_after BIGINT CHECK (established_after IN (0, 1)),
    rank_after BIGINT,
    server_points BIGINT,
    server_season BIGINT,
    server_gain BIGINT,
    PRIMARY KEY (person, server, number) INCLUDE (channel, personal),
    CHECK ((score IS NULL) = (weight = 'no-result')),
    CHECK ((server_points IS NULL) = (server_season IS NULL))
);
INSERT INTO results
SELECT game, person, kept.server, channel,
    ROW_NUMBER() OVER (PARTITION BY person, kept.server ORDER BY ended_at),
    played_at, CASE WHEN person = home_person THEN 0 ELSE 1 END,
    purpose, CASE WHEN purpose = 'coached' THEN 1 ELSE 0 END,
    kept.robo_mode, score, weight, chances, best_moves,
    CASE WHEN rating_before > 500000 THEN rating_before - 1000000 ELSE rating_before END,
    CASE WHEN rating_before > 500000 THEN 1 WHEN rating_before <= 500000 THEN 0 END,
    rank_before,
    CASE WHEN rating_after > 500000 THEN rating_after - 1000000 ELSE rating_after END,
    CASE WHEN rating_after > 500000 THEN 1 WHEN rating_after <= 500000 THEN 0 END,
    rank_after,
    CASE WHEN server_rating > 500000 THEN server_rating - 1000000 ELSE server_rating END,
    server_season,
    (server_rating + 500000) % 1000000 - (500000 + LAG(server_rating, 1, CAST(1500 AS BIGINT))
        OVER (PARTITION BY person, kept.server, server_season ORDER BY ended_at)) % 1000000
FROM old_results AS kept JOIN games ON id = game;
CREATE UNIQUE INDEX results_by_game ON results (game, person);
CREATE INDEX results_of_duels ON results (person, server, ended_at)
    WHERE purpose IN ('duel', 'match');
DROP TABLE old_results;

-- What a person's results add up to, as JSON, as far as the one numbered up_to. Channel 0 means the
-- whole server. It only spares reading them, so a row may be missing.
CREATE TABLE careers (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    up_to BIGINT NOT NULL,
    subtotal TEXT NOT NULL,
    PRIMARY KEY (person, server, channel),
    FOREIGN KEY (person, server) REFERENCES members (person, server)
);

-- Channel 0 means the server's own leaderboard. Points are the strength, rounded.
ALTER TABLE standings RENAME TO old_standings;
CREATE TABLE standings (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    season BIGINT NOT NULL CHECK (season >= 1),
    established BIGINT NOT NULL CHECK (established IN (0, 1)),
    points BIGINT NOT NULL,
    strength DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_games BIGINT NOT NULL CHECK (rated_games >= 0),
    wins BIGINT NOT NULL CHECK (wins >= 0),
    losses BIGINT NOT NULL CHECK (losses >= 0),
    draws BIGINT NOT NULL CHECK (draws >= 0),
    PRIMARY KEY (person, server, channel, season)
);
INSERT INTO standings
SELECT person, server, channel, season,
    CASE WHEN rating > 500000 THEN 1 ELSE 0 END,
    CASE WHEN rating > 500000 THEN rating - 1000000 ELSE rating END,
    strength, deviation, volatility, rated_games, wins, losses, draws
FROM old_standings;
CREATE INDEX standings_in_order
    ON standings (server, channel, season, established DESC, points DESC, person);
DROP TABLE old_standings;

-- How many players hold each rating, so that a rank costs the same however many there are.
ALTER TABLE rating_counts RENAME TO old_rating_counts;
CREATE TABLE rating_counts (
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    season BIGINT NOT NULL,
    established BIGINT NOT NULL CHECK (established IN (0, 1)),
    points BIGINT NOT NULL,
    players BIGINT NOT NULL CHECK (players >= 1),
    PRIMARY KEY (server, channel, season, established, points)
);
INSERT INTO rating_counts
SELECT server, channel, season, established, points, COUNT(*) FROM standings
GROUP BY server, channel, season, established, points;
DROP TABLE old_rating_counts;

-- What moderators have set. Channel 0 means the whole server, and NULL leaves it to the level above.
CREATE TABLE settings (
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    play TEXT CHECK (play IN ('ranked', 'practice', 'off')),
    hints TEXT CHECK (hints IN ('on', 'off')),
    turn BIGINT CHECK (turn > 0),
    pictures TEXT CHECK (pictures IN ('on-request', 'always')),
    timezone TEXT CHECK (timezone IS NULL OR channel = 0),
    daily TEXT CHECK (daily IS NULL OR channel <> 0),
    language TEXT,
    PRIMARY KEY (server, channel)
);

-- A language is the name of its folder. A game or a challenge has one only if it began in a direct message.
CREATE TABLE picked_languages (
    person BIGINT NOT NULL PRIMARY KEY,
    language TEXT NOT NULL
);

-- A knockout has no length. Its id and its pairings' come from the game ids.
-- The last three columns are its sign-up post, how many entrants have been reminded of the start,
-- and when those who are slow to move were last named.
CREATE TABLE tournaments (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    name TEXT NOT NULL,
    arena_length BIGINT CHECK (arena_length > 0),
    takes TEXT NOT NULL,
    last_marble TEXT CHECK (last_marble IN ('loses', 'wins')),
    stuck TEXT NOT NULL CHECK (stuck IN ('last-move', 'draw')),
    sizes TEXT,
    turn BIGINT NOT NULL CHECK (turn > 0),
    has_pictures BIGINT NOT NULL CHECK (has_pictures IN (0, 1)),
    organiser BIGINT,
    starts_at BIGINT,
    phase TEXT NOT NULL
        CHECK (phase IN ('sign-up', 'running', 'finished', 'cancelled', 'too-few', 'cut-off')),
    sign_up BIGINT,
    reminded BIGINT NOT NULL DEFAULT 0,
    nudged_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_channel ON tournaments (channel, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_running ON tournaments (parent) WHERE phase = 'running';
CREATE UNIQUE INDEX tournaments_one_at_a_time ON tournaments (channel)
    WHERE phase IN ('sign-up', 'running');

-- From the start, they are numbered from 0 by seed. Somebody who has been forgotten is NULL.
CREATE TABLE entrants (
    tournament BIGINT NOT NULL REFERENCES tournaments (id),
    number BIGINT NOT NULL CHECK (number >= 0),
    person BIGINT,
    presence TEXT NOT NULL CHECK (presence IN ('in', 'withdrawn', 'removed')),
    is_champion BIGINT NOT NULL CHECK (is_champion IN (0, 1)),
    PRIMARY KEY (tournament, number),
    UNIQUE (person, tournament)
);

-- The node is a place in a knockout's bracket, where 1 is the final. The game is its match's first.
-- It has its result once is_forfeit is set, and keeps that if its games are erased.
CREATE TABLE pairings (
    id BIGINT NOT NULL PRIMARY KEY,
    tournament BIGINT NOT NULL,
    home BIGINT NOT NULL,
    away BIGINT NOT NULL CHECK (away <> home),
    node BIGINT CHECK (node >= 1),
    game BIGINT UNIQUE REFERENCES games (id) ON DELETE SET NULL,
    warned_at BIGINT,
    message BIGINT,
    edition BIGINT NOT NULL DEFAULT 0,
    is_forfeit BIGINT CHECK (is_forfeit IN (0, 1)),
    winner BIGINT CHECK (winner IN (0, 1)),
    home_thinking BIGINT CHECK (home_thinking >= 0),
    away_thinking BIGINT CHECK (away_thinking >= 0),
    UNIQUE (tournament, node),
    CHECK (winner IS NULL OR is_forfeit IS NOT NULL),
    FOREIGN KEY (tournament, home) REFERENCES entrants (tournament, number),
    FOREIGN KEY (tournament, away) REFERENCES entrants (tournament, number)
);

-- Each channel that has had the daily puzzle turned on: the latest days on which that was posted
-- and played, and whether it is closed to the bot. Day 1 is 1 December 2026.
CREATE TABLE daily_posts (
    channel BIGINT NOT NULL PRIMARY KEY,
    posted BIGINT NOT NULL,
    played BIGINT NOT NULL,
    closed BIGINT NOT NULL CHECK (closed IN (0, 1))
);

-- Who has been shown a day's solution, and so may try it no more.
CREATE TABLE solutions_seen (
    person BIGINT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (person, day)
);

-- Whose games in a server are all practice. It outlives all else that is stored about them.
CREATE TABLE bans (
    server BIGINT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (server, person)
);

-- The lookup is the name in lower case.
ALTER TABLE rule_sets RENAME TO old_rule_sets;
CREATE TABLE rule_sets (
    person BIGINT NOT NULL,
    lookup TEXT COLLATE "C" NOT NULL,
    name TEXT NOT NULL,
    takes TEXT NOT NULL,
    last_marble TEXT CHECK (last_marble IN ('loses', 'wins')),
    stuck TEXT NOT NULL CHECK (stuck IN ('last-move', 'draw')),
    sizes TEXT CHECK (takes = 'shuffle' OR sizes IS NOT NULL AND last_marble IS NOT NULL),
    first_move TEXT NOT NULL CHECK (first_move IN ('coin', 'me', 'opponent')),
    PRIMARY KEY (person, lookup)
);
INSERT INTO rule_sets
SELECT person, lookup, name, takes, last_marble, stuck, sizes, first_move FROM old_rule_sets;
DROP TABLE old_rule_sets;

-- A challenge that anyone may accept has no opponent.
ALTER TABLE challenges RENAME TO old_challenges;
CREATE TABLE challenges (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    challenger_name TEXT NOT NULL,
    challenger_username TEXT,
    opponent BIGINT,
    opponent_name TEXT,
    opponent_username TEXT,
    state TEXT NOT NULL CHECK (state IN ('open', 'accepted', 'declined', 'withdrawn')),
    clock_started_at BIGINT,
    allowance BIGINT CHECK (allowance > 0),
    rules_name TEXT,
    takes TEXT NOT NULL,
    last_marble TEXT CHECK (last_marble IN ('loses', 'wins')),
    stuck TEXT NOT NULL CHECK (stuck IN ('last-move', 'draw')),
    sizes TEXT CHECK (takes = 'shuffle' OR sizes IS NOT NULL AND last_marble IS NOT NULL),
    first_move TEXT NOT NULL CHECK (first_move IN ('coin', 'me', 'opponent')),
    practice TEXT,
    purpose TEXT NOT NULL CHECK (purpose IN ('duel', 'match')),
    language TEXT,
    CHECK ((opponent IS NULL) = (opponent_name IS NULL)),
    CHECK ((clock_started_at IS NULL) = (allowance IS NULL))
);
INSERT INTO challenges
SELECT id, server, channel, parent, challenger, challenger_name, NULL, opponent, opponent_name, NULL,
    state, deadline - allowance, allowance,
    rules_name, takes, last_marble, stuck, sizes, first_move, practice, 'duel', NULL
FROM old_challenges;
CREATE INDEX challenges_by_challenger ON challenges (challenger, server);
DROP TABLE old_challenges;

-- What waits for Confirm, as JSON, and whom that concerns besides the person who was asked.
-- Format 1 held each as words, such as "remove server 4 123".
CREATE TABLE questions (
    id BIGINT NOT NULL PRIMARY KEY,
    person BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    action TEXT NOT NULL,
    concerns BIGINT,
    asked_at BIGINT NOT NULL
);
INSERT INTO questions
SELECT id, person, channel,
    CASE words[1]
        WHEN 'forget' THEN '"forget"'
        WHEN 'delete-rules' THEN '{"delete-rules":' || CAST(to_json(substr(deed, 14)) AS TEXT) || '}'
        WHEN 'remove' THEN '{"remove":{"scope":"' || words[2] || '","season":'
            || words[3] || ',"player":' || words[4] || '}}'
        WHEN 'close-season' THEN '{"close-season":{"scope":"' || words[2] || '","season":'
            || words[3] || '}}'
        ELSE '{"' || words[1] || '":' || words[2] || '}'
    END,
    CASE words[1] WHEN 'remove' THEN CAST(words[4] AS BIGINT) END,
    asked_at
FROM (
    SELECT *, string_to_array(deed, ' ') AS words
    FROM confirmations
) AS asked;
DROP TABLE confirmations;

-- Added last, each is checked in one pass and not row by row.
ALTER TABLE repeated_boards ADD FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE;
ALTER TABLE moves ADD FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE;
ALTER TABLE crowd_seats ADD FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE;
ALTER TABLE seats ADD FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE;
ALTER TABLE notices ADD FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE;
ALTER TABLE results ADD FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE;
ALTER TABLE results ADD FOREIGN KEY (person, server) REFERENCES members (person, server);
ALTER TABLE standings ADD FOREIGN KEY (person, server) REFERENCES members (person, server);
