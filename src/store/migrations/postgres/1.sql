-- Times are milliseconds since 1970. Server 0 means a direct message. Seat 0 belongs to
-- whoever set the game up.

CREATE SEQUENCE game_ids MINVALUE 0; SELECT setval('game_ids', 0);

-- Names are kept per server, since a nickname belongs to its server.
CREATE TABLE members (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (person, server)
);

CREATE TABLE games (
    id BIGINT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    step BIGINT NOT NULL,
    piles TEXT NOT NULL,
    move_count BIGINT NOT NULL,
    held_win_0 BIGINT NOT NULL,
    chances_0 BIGINT NOT NULL,
    best_moves_0 BIGINT NOT NULL,
    held_win_1 BIGINT NOT NULL,
    chances_1 BIGINT NOT NULL,
    best_moves_1 BIGINT NOT NULL,
    hinted BIGINT NOT NULL,
    reshown BIGINT NOT NULL,
    deadline BIGINT,
    allowance BIGINT,
    played_at BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    status TEXT NOT NULL,
    ending TEXT,
    winner BIGINT,
    kind TEXT NOT NULL,
    person_0 BIGINT,
    person_1 BIGINT,
    guest TEXT,
    robo_mode TEXT,
    robo_hidden BIGINT NOT NULL,
    private BIGINT NOT NULL,
    first_seat BIGINT NOT NULL,
    start TEXT NOT NULL,
    rules_name TEXT,
    takes TEXT NOT NULL,
    last_marble TEXT NOT NULL,
    stuck TEXT NOT NULL,
    sizes TEXT NOT NULL,
    first_move TEXT NOT NULL,
    practice TEXT
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_unfinished ON games (person_0) WHERE ending IS NULL;

CREATE TABLE moves (
    game BIGINT NOT NULL,
    number BIGINT NOT NULL,
    pile BIGINT NOT NULL,
    count BIGINT NOT NULL,
    PRIMARY KEY (game, number)
);

-- The live games. The key keeps each person to one per channel. A crowd game's holder is its channel.
CREATE TABLE seats (
    holder BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (holder, channel)
);

-- Games that ended while this person was away, and that they have not been shown since.
CREATE TABLE notices (
    person BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (person, channel, game)
);

-- One row per person in each finished game. The ratings and ranks are on the channel's board.
CREATE TABLE results (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    game BIGINT NOT NULL,
    kind TEXT NOT NULL,
    robo_mode TEXT,
    score TEXT,
    weight TEXT NOT NULL,
    chances BIGINT NOT NULL,
    best_moves BIGINT NOT NULL,
    rating_before BIGINT,
    rating_after BIGINT,
    rank_before BIGINT,
    rank_after BIGINT,
    server_rating BIGINT,
    server_season BIGINT,
    PRIMARY KEY (person, server, ended_at)
);

-- Closed seasons. Channel 0 means the server's own board.
CREATE TABLE seasons (
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    season BIGINT NOT NULL,
    closed_at BIGINT NOT NULL,
    PRIMARY KEY (server, channel, season)
);

-- A rating here and in results is whole points, plus 1,000,000 once it is established,
-- which makes it the leaderboard's order.
CREATE TABLE standings (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    season BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    strength DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    PRIMARY KEY (person, server, channel, season)
);
CREATE INDEX standings_by_rating ON standings (server, channel, season, rating DESC, person);

-- How many players hold each rating, so that a rank costs the same however many there are.
CREATE TABLE rating_counts (
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    season BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (server, channel, season, rating)
);

CREATE TABLE rule_sets (
    person BIGINT NOT NULL,
    lookup TEXT COLLATE "C" NOT NULL,
    name TEXT NOT NULL,
    takes TEXT NOT NULL,
    last_marble TEXT NOT NULL,
    stuck TEXT NOT NULL,
    sizes TEXT NOT NULL,
    first_move TEXT NOT NULL,
    PRIMARY KEY (person, lookup)
);

CREATE TABLE challenges (
    id BIGINT NOT NULL PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent BIGINT,
    opponent_name TEXT,
    state TEXT NOT NULL,
    deadline BIGINT,
    allowance BIGINT,
    rules_name TEXT,
    takes TEXT NOT NULL,
    last_marble TEXT NOT NULL,
    stuck TEXT NOT NULL,
    sizes TEXT NOT NULL,
    first_move TEXT NOT NULL,
    practice TEXT
);
CREATE INDEX challenges_by_challenger ON challenges (challenger, server);

-- Questions that wait for [Confirm].
CREATE TABLE confirmations (
    id BIGINT NOT NULL PRIMARY KEY,
    person BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    deed TEXT NOT NULL,
    asked_at BIGINT NOT NULL
);

-- Interactions that have had their effect.
CREATE TABLE receipts (
    interaction BIGINT NOT NULL PRIMARY KEY
);

-- When each shard was last known to be connected.
CREATE TABLE pulses (
    shard_count BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard)
);
