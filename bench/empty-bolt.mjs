// The least that a Bolt app can do with a slash command, set up from the same environment as the bot.
import { App, LogLevel } from '@slack/bolt';

const { SLACK_BOT_TOKEN, SLACK_APP_TOKEN, SLACK_SIGNING_SECRET, SLACK_API_URL } = process.env;
const app = new App({
  token: SLACK_BOT_TOKEN,
  appToken: SLACK_APP_TOKEN,
  signingSecret: SLACK_SIGNING_SECRET,
  socketMode: SLACK_APP_TOKEN !== undefined,
  clientOptions: { slackApiUrl: SLACK_API_URL },
  logLevel: LogLevel.ERROR,
});
app.command('/yarn', ({ ack }) => ack());
const server = await app.start(0);
console.log(`Listening on port ${server.address?.().port}`);
