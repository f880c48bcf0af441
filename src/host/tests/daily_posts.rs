//! The daily puzzle's post, with time passed in.

use std::time::Duration;

use super::{Club, ELSEWHERE, HALL, LOUNGE, POSTED, THREAD};
use crate::calendar::tests::at;
use crate::command::TaskButton;
use crate::domain::{Permission, Post};
use crate::host::{Announcement, DailyPost, Errand, PostResult, WaitingChannel};
use crate::store::tests::{Database, on_both_databases};
use crate::time::Time;

on_both_databases!(
    downtime_and_a_second_process_leave_one_post_a_day,
    a_post_names_those_who_solved_yesterdays_here,
    a_channel_that_refuses_is_given_up_on,
    a_daily_gives_way_to_a_time_out,
);

const DAY: Duration = Duration::from_hours(24);

async fn club_at(database: Database, time: &str, settings: &str) -> Club {
    let club = Club::on(database).await;
    club.now.set(at(time));
    set(&club, settings).await;
    club
}

async fn set(club: &Club, settings: &str) -> String {
    club.visitor("mod")
        .managing_the_server()
        .reads(&*format!("nim-admin settings {settings}"))
        .await
}

/// Lets time pass, and returns the dailies that are then sent, with this result.
async fn after(club: &Club, length: Duration, result: PostResult) -> Vec<DailyPost> {
    club.wait(length).await;
    club.run_jobs().await;
    let (host, now, mut sent) = (club.host(), club.now.get(), Vec::new());
    for channel in host.waiting_channels(vec![club.shard_of(HALL)], now, 9).await.unwrap() {
        let Some(claimed) = host.claim_post(channel, now).await else { continue };
        let Errand::Announce { announcement, nonce } = &claimed.errand else { panic!() };
        let Announcement::Daily(post) = &**announcement else { panic!("{announcement:?}") };
        assert!(channel.place == HALL && nonce.len() <= 25);
        sent.push(post.clone());
        host.settle_post(channel, claimed, result, now).await;
    }
    sent
}

async fn days_after(club: &Club, length: Duration) -> Vec<i32> {
    after(club, length, POSTED).await.iter().map(|post| post.day.0).collect()
}

#[tokio::test]
async fn a_clock_change_neither_skips_nor_doubles_a_day() {
    // Each time is skipped in spring, or comes twice in autumn. Nuuk skips the day's last hour.
    for (zone, time, posts) in [
        ("Europe/London", "1:30", ["2027-03-27T01:30Z", "2027-03-28T01:30Z", "2027-03-29T00:30Z"]),
        ("Europe/London", "1:30", ["2027-10-30T00:30Z", "2027-10-31T00:30Z", "2027-11-01T01:30Z"]),
        (
            "America/New_York",
            "2:30",
            ["2027-03-13T07:30Z", "2027-03-14T07:30Z", "2027-03-15T06:30Z"],
        ),
        (
            "America/New_York",
            "1:30",
            ["2027-11-06T05:30Z", "2027-11-07T05:30Z", "2027-11-08T06:30Z"],
        ),
        (
            "Australia/Lord_Howe",
            "1:30",
            ["2027-04-02T14:30Z", "2027-04-03T14:30Z", "2027-04-04T15:00Z"],
        ),
        (
            "Australia/Lord_Howe",
            "2:00",
            ["2027-10-01T15:30Z", "2027-10-02T15:30Z", "2027-10-03T15:00Z"],
        ),
        ("America/Nuuk", "23:30", ["2027-03-27T01:30Z", "2027-03-28T00:59Z", "2027-03-29T00:30Z"]),
    ] {
        let club =
            club_at(Database::sqlite(), posts[0], &format!("timezone:{zone} daily:{time}")).await;
        let end = at(posts[2]) + DAY / 2;
        let (mut days, mut times): (Vec<i32>, Vec<Time>) = Default::default();
        let mut step = Duration::ZERO;
        while club.now.get() < end {
            for day in days_after(&club, step).await {
                days.push(day);
                times.push(club.now.get());
            }
            // To a minute before each half hour, and then to it.
            step = Duration::from_mins(if step == Duration::from_mins(29) { 1 } else { 29 });
            // Running the job early or again must change nothing.
            set(&club, &format!("daily:{time}")).await;
        }
        assert_eq!(times, posts.map(at), "{zone}");
        assert_eq!(days, [days[0], days[0] + 1, days[0] + 2], "{zone}");
    }
}

async fn downtime_and_a_second_process_leave_one_post_a_day(database: Database) {
    let club = club_at(database, "2026-12-12T08:00Z", "daily:9am").await;
    assert!(days_after(&club, Duration::from_mins(59)).await.is_empty());
    // It is queued, and the process stops before it is sent.
    club.wait(Duration::from_mins(1)).await;
    club.run_jobs().await;
    club.restart_after(2 * DAY).await;
    assert_eq!(days_after(&club, Duration::ZERO).await, [14]);

    let (one, other, shard) = (club.host(), club.second_host().await, club.shard_of(HALL));
    for _ in 0..3 {
        club.wait(DAY).await;
        let now = club.now.get();
        other.tick(shard, now).await.unwrap();
        tokio::join!(one.run_jobs(shard, now), other.run_jobs(shard, now));
        let [channel] = one.waiting_channels(vec![shard], now, 9).await.unwrap()[..] else {
            panic!()
        };
        let claims = tokio::join!(one.claim_post(channel, now), other.claim_post(channel, now));
        one.settle_post(channel, claims.0.xor(claims.1).unwrap(), POSTED, now).await;
        assert!(club.posts().await.is_empty());
    }
}

#[tokio::test]
async fn changing_the_settings_never_posts_a_day_twice() {
    let club = club_at(Database::sqlite(), "2026-12-12T10:00Z", "daily:09:00").await;
    assert_eq!(days_after(&club, Duration::ZERO).await, [12]);
    for settings in ["daily:off", "daily:10:00", "timezone:Pacific/Pago_Pago", "timezone:UTC"] {
        set(&club, settings).await;
        assert!(days_after(&club, Duration::from_mins(1)).await.is_empty(), "{settings}");
    }
    club.wait(Duration::from_hours(12)).await;
    set(&club, "timezone:Pacific/Auckland").await;
    assert_eq!(days_after(&club, Duration::ZERO).await, [13]);
    assert!(set(&club, "play:off").await.contains("since play is off"));
    assert!(days_after(&club, DAY).await.is_empty());
    set(&club, "reset:true").await;
    assert!(days_after(&club, DAY).await.is_empty());

    let moderator = club.visitor("mod");
    moderator.is_refused("nim-admin settings timezone:UTC", "needs_manage_server").await;
    moderator.at(THREAD).does("nim-admin settings daily:0:00").await;
    assert_eq!(days_after(&club, Duration::ZERO).await, [15]);
}

async fn a_post_names_those_who_solved_yesterdays_here(database: Database) {
    let club = club_at(database, "2026-12-12T09:00Z", "daily:9").await;
    let mut told = Vec::new();
    for solvers in [
        &[("alice", HALL)][..],
        &[("bob", THREAD), ("alice", LOUNGE), ("carol", HALL)],
        &[("alice", ELSEWHERE)],
    ] {
        for &(name, place) in solvers {
            club.visitor(name).at(place).does("daily").await;
            club.visitor(name).at(place).solves().await;
        }
        club.visitor("dave").does("daily").await;
        club.visitor("dave").misses().await;
        let post = after(&club, DAY, POSTED).await.remove(0);
        let names: Vec<&str> = post.solvers.iter().map(|it| it.name.as_typed()).collect();
        told.push((names.join(" "), post.run));
    }
    assert_eq!(told, [("alice".into(), 1), ("bob carol".into(), 2), (String::new(), 0)]);
}

#[tokio::test]
async fn after_fourteen_idle_days_it_says_so_and_stops_until_somebody_plays() {
    let club = club_at(Database::sqlite(), "2026-12-12T09:00Z", "daily:9").await;
    club.visitor("alice").does("daily").await;
    let mut posts = after(&club, Duration::ZERO, POSTED).await;
    for _ in 0..20 {
        posts.extend(after(&club, DAY, POSTED).await);
    }
    assert!(
        posts.iter().map(|it| (it.day.0, it.is_last)).eq((12..=27).map(|day| (day, day == 27)))
    );
    assert!(set(&club, "").await.contains("nobody here played it for 14 days"));
    club.visitor("bob").at(LOUNGE).does("daily").await;
    assert!(days_after(&club, Duration::ZERO).await.is_empty());
    club.visitor("bob").at(THREAD).does("daily").await;
    assert_eq!(
        [days_after(&club, Duration::ZERO).await, days_after(&club, DAY).await],
        [[32], [33]]
    );
}

async fn a_channel_that_refuses_is_given_up_on(database: Database) {
    let club = club_at(database, "2026-12-12T09:00Z", "daily:9").await;
    assert_eq!(after(&club, Duration::ZERO, PostResult::Refused).await.len(), 1);
    assert!(set(&club, "").await.contains("I cannot post the daily"));
    let mut muted = club.visitor("alice");
    muted.access.lacks.push(Permission::SendMessages);
    for line in ["help", "daily", "nim-admin settings daily:9"] {
        muted.does(line).await;
        assert!(days_after(&club, DAY).await.is_empty(), "{line}");
    }
    assert_eq!(club.numbers("SELECT COUNT(*) FROM jobs WHERE kind = 'daily'").await, [[0]]);

    club.visitor("bob").does(TaskButton::Daily).await;
    assert_eq!(after(&club, Duration::ZERO, PostResult::Refused).await.len(), 1);
    assert!(!set(&club, "daily:9").await.contains("I cannot post"));
    assert_eq!(days_after(&club, Duration::ZERO).await, [15]);
}

#[tokio::test]
async fn a_post_that_is_rejected_or_overtaken_does_not_cost_the_next_one() {
    let club = club_at(Database::sqlite(), "2026-12-12T23:59:58Z", "daily:0:00").await;
    club.tick().await;
    club.run_jobs().await;
    let (host, now) = (club.host(), club.now.get());
    let channel = WaitingChannel { place: HALL, shard: club.shard_of(HALL) };
    let yesterdays = host.claim_post(channel, now).await.unwrap();
    club.wait(Duration::from_secs(2)).await;
    club.run_jobs().await;
    host.settle_post(channel, yesterdays, POSTED, club.now.get()).await;
    assert_eq!(days_after(&club, Duration::ZERO).await, [13]);

    assert_eq!(after(&club, DAY, PostResult::Rejected).await.len(), 1);
    assert_eq!(days_after(&club, DAY).await, [15]);
}

async fn a_daily_gives_way_to_a_time_out(database: Database) {
    let club = club_at(database, "2026-12-12T08:56Z", "daily:9").await;
    let duel = club.visitor("alice").duels(&club.visitor("bob"), "").await;
    club.wait(Duration::from_mins(4)).await;
    club.run_jobs().await;
    club.wait(Duration::from_mins(1)).await;
    assert_eq!(club.posts().await, [Post::Ending(duel.id()), Post::Daily(HALL.channel)]);
}

#[tokio::test]
async fn no_day_is_lost_to_a_late_zone_or_to_play_being_off() {
    let club = club_at(Database::sqlite(), "2026-12-12T03:00Z", "daily:9").await;
    set(&club, "timezone:America/Los_Angeles").await;
    assert_eq!(days_after(&club, Duration::ZERO).await, [11]);
    set(&club, "play:off").await;
    for _ in 0..20 {
        assert!(days_after(&club, DAY).await.is_empty());
    }
    set(&club, "play:ranked").await;
    let post = after(&club, Duration::ZERO, POSTED).await.remove(0);
    assert_eq!((post.day.0, post.is_last), (31, false));
}
