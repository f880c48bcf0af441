//! What the bot counts, and the endpoints that say whether it is well.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::routing::get;
use prometheus_client::encoding::{EncodeMetric, MetricEncoder};
use prometheus_client::metrics::MetricType;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use tokio::net::TcpListener;

type Counters = Family<[(&'static str, &'static str); 1], Counter>;

/// Every series that `/metrics` shows.
pub(crate) struct Metrics {
    interactions: Counters,
    refusals: Counters,
    discord_errors: Counters,
    reply_seconds: Histogram,
    pub deferrals: Counter,
    pub in_flight: Gauge,
    pub channels_in_memory: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    pub database_up: Gauge,
    pub discord_up: Gauge,
    pub clock_fast: Gauge,
    /// 1 from when the commands are registered until shutdown begins.
    pub serving: Gauge,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("robonim");
        let reply_seconds = Histogram::new(exponential_buckets(0.001, 2.0, 14));
        registry.register(
            "reply_seconds",
            "Time from arrival to the whole answer",
            reply_seconds.clone(),
        );
        let into = &mut registry;
        let refusals: Counters =
            registered(into, "refusals", "Commands that changed nothing, by reason");
        // An alert on a rise would miss the first of a series that did not start at 0.
        for reason in ["busy", "unavailable", "unconfirmed", "bug"] {
            refusals.get_or_create(&[("reason", reason)]).inc_by(0);
        }
        Self {
            interactions: registered(into, "interactions", "Interactions received, by kind"),
            refusals,
            discord_errors: registered(into, "discord_errors", "Failed calls to Discord, by cause"),
            reply_seconds,
            deferrals: registered(
                into,
                "deferrals",
                "Answers that were too slow to send in one call",
            ),
            in_flight: registered(into, "in_flight", "Interactions being worked on"),
            channels_in_memory: registered(
                into,
                "open_tables",
                "Channels whose games are in memory",
            ),
            shards: registered(into, "shards", "Shards that this process serves"),
            shards_connected: registered(
                into,
                "shards_connected",
                "Of those, how many are connected",
            ),
            database_up: registered(
                into,
                "database_up",
                "Whether the last routine write succeeded",
            ),
            discord_up: registered(into, "discord_up", "Whether replies are getting through"),
            clock_fast: registered(
                into,
                "clock_fast",
                "Whether the machine's clock is over an hour fast",
            ),
            serving: registered(into, "serving", "Whether the bot has started and is not stopping"),
            registry,
        }
    }

    pub fn with_dropped_lines(mut self, count: fn() -> u64) -> Self {
        let help = "Log lines dropped because standard error was not being read";
        self.registry.register("log_lines_dropped", help, CountedElsewhere(count));
        self
    }

    pub fn count_interaction(&self, kind: &'static str, took: Duration) {
        self.interactions.get_or_create(&[("kind", kind)]).inc();
        self.reply_seconds.observe(took.as_secs_f64());
    }

    pub fn count_refusal(&self, reason: &'static str) {
        self.refusals.get_or_create(&[("reason", reason)]).inc();
    }

    pub fn count_discord_error(&self, cause: &'static str) {
        self.discord_errors.get_or_create(&[("cause", cause)]).inc();
    }

    fn readiness(&self) -> (StatusCode, &'static str) {
        let trouble = if self.serving.get() == 0 {
            "starting or stopping\n"
        } else if self.shards_connected.get() < self.shards.get() {
            "a shard is not connected\n"
        } else if self.database_up.get() == 0 {
            "the database is failing\n"
        } else if self.discord_up.get() == 0 {
            "replies are not getting through to Discord\n"
        } else if self.clock_fast.get() == 1 {
            "this machine's clock is over an hour fast\n"
        } else {
            return (StatusCode::OK, "ready\n");
        };
        (StatusCode::SERVICE_UNAVAILABLE, trouble)
    }

    fn encoded(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }

    /// Serves `/metrics`, `/healthz` and `/readyz` for as long as the process runs.
    pub async fn serve(self: Arc<Self>, listener: TcpListener) -> std::io::Result<()> {
        const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
        let routes = Router::new()
            .route(
                "/metrics",
                get(async |State(metrics): State<Arc<Self>>| {
                    ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.encoded())
                }),
            )
            .route("/healthz", get(async || "alive\n"))
            .route("/readyz", get(async |State(metrics): State<Arc<Self>>| metrics.readiness()));
        axum::serve(listener, routes.with_state(self)).await
    }
}

/// A counter that is read when it is asked for.
#[derive(Debug)]
struct CountedElsewhere(fn() -> u64);

impl EncodeMetric for CountedElsewhere {
    fn encode(&self, encoder: MetricEncoder<'_>) -> std::fmt::Result {
        ConstCounter::new(self.0()).encode(encoder)
    }

    fn metric_type(&self) -> MetricType {
        MetricType::Counter
    }
}

fn registered<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
