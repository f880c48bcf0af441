//! The yardstick: the least that a Nim bot on serenity can do. It stores nothing, not even in
//! memory, for each button's id is the pile that it leaves.

use serenity::all::{
    ClientBuilder, Command, CommandOptionType, Context, CreateActionRow, CreateAllowedMentions,
    CreateButton, CreateCommand, CreateCommandOption, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
    Ready,
};

/// The argument with which the benchmark runs itself as this bot. The next is the most buttons
/// that a board has: each click brings its whole message back, so they are much of the cost.
pub const MODE: &str = "bare-handler";

#[tokio::main]
pub async fn run(most_buttons: u32) {
    let variable = |name| std::env::var(name).expect("the benchmark sets the environment");
    // With its rate limiter on, serenity ignores the proxy and calls Discord itself.
    let http = HttpBuilder::new(variable("DISCORD_TOKEN"))
        .proxy(variable("DISCORD_API_URL"))
        .ratelimiter_disabled(true)
        .build();
    let gateway = http.get_bot_gateway().await.expect("the stand-in answers");
    let bare = Bare { most_buttons: most_buttons.into() };
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(bare);
    let mut client = builder.await.expect("a client");
    // Had its own look-up failed, serenity would have fallen back on Discord's gateway.
    *client.ws_url.lock().await = gateway.url;
    client.start().await.expect("a session");
}

struct Bare {
    most_buttons: u64,
}

#[serenity::async_trait]
impl EventHandler for Bare {
    async fn ready(&self, context: Context, _: Ready) {
        let start = CreateCommandOption::new(CommandOptionType::SubCommand, "start", "Deal");
        let nim = CreateCommand::new("nim").description("Play Nim").add_option(start);
        Command::set_global_commands(&context, vec![nim]).await.expect("registered commands");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let sent = match interaction {
            Interaction::Command(start) => {
                start
                    .create_response(
                        &context,
                        CreateInteractionResponse::Message(self.board(rand::random_range(10..100))),
                    )
                    .await
            }
            Interaction::Component(click) => {
                let left: u64 = click.data.custom_id.parse().unwrap_or(0);
                let response = CreateInteractionResponse::UpdateMessage(self.board(left / 2));
                click.create_response(&context, response).await
            }
            _ => Ok(()),
        };
        if let Err(error) = sent {
            eprintln!("{error}");
        }
    }
}

impl Bare {
    fn board(&self, pile: u64) -> CreateInteractionResponseMessage {
        let message =
            CreateInteractionResponseMessage::new().allowed_mentions(CreateAllowedMentions::new());
        if pile == 0 {
            return message.content("Game over: somebody wins").components(Vec::new());
        }
        let button =
            |take| CreateButton::new(format!("{}", pile - take)).label(format!("Take {take}"));
        let buttons = (1..=(pile / 2).clamp(1, self.most_buttons)).map(button).collect::<Vec<_>>();
        let rows = buttons.chunks(5).map(|row| CreateActionRow::Buttons(row.to_vec())).collect();
        message.content(format!("Pile: {pile}")).components(rows)
    }
}
