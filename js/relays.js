// The worker for live games: sockets, keys, signatures and encryption, all from nostr-tools.
// app/live/pool.py decides what to ask for, what to publish and when to try again.
// The build defines RELAYS, and nothing at run time can add to them.
/* global RELAYS */

import { AbstractRelay } from "nostr-tools/abstract-relay";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const TIMEOUT_MS = 6_000;
const MAX_CONTENT_LENGTH = 8_000;

const connections = new Map();
const tell = (type, facts) => postMessage(JSON.stringify({ type, ...facts }));
const isSound = (event) => event.content.length <= MAX_CONTENT_LENGTH && verifyEvent(event);

function connect(index) {
  const relay = new AbstractRelay(RELAYS[index], { verifyEvent: isSound });
  const connection = { relay, subscriptions: [] };
  relay.onclose = () => hangUp(index, connection);
  connection.opened = relay.connect({ timeout: TIMEOUT_MS }).then(() => true, () => false);
  connections.set(index, connection);
  return connection;
}

function hangUp(index, connection) {
  if (connections.get(index) !== connection) return;
  connections.delete(index);
  clearTimeout(connection.watchdog);
  connection.relay.close();
  tell("closed", { relay: index });
}

function passOn(index, { match, secret }, event) {
  try {
    const text = decrypt(event.content, hexToBytes(secret));
    const tag = String(event.tags.find(([name]) => name === "d")[1]);
    tell("event", { relay: index, match, tag, author: event.pubkey, created_at: Math.trunc(event.created_at), text });
  } catch {
    // Anyone can publish under a tag. What the secret does not open is not part of the game.
  }
}

const commands = {
  keys() {
    const key = generateSecretKey();
    tell("keys", { private: bytesToHex(key), public: getPublicKey(key), secret: bytesToHex(generateSecretKey()) });
  },

  /** Replace a relay's subscriptions, and say when it has sent all that it holds for them. */
  async listen({ relay: index, ticket, subscriptions }) {
    const connection = connections.get(index) ?? connect(index);
    if (!(await connection.opened)) return hangUp(index, connection);
    for (const old of connection.subscriptions) Object.assign(old, { onclose: null, oneose: null }).close();
    clearTimeout(connection.watchdog);
    connection.watchdog = setTimeout(() => hangUp(index, connection), TIMEOUT_MS);
    let unsynced = subscriptions.length;
    const oneose = () => {
      if (--unsynced || connections.get(index) !== connection) return;
      clearTimeout(connection.watchdog);
      tell("synced", { relay: index, ticket });
    };
    connection.subscriptions = subscriptions.map((wanted) =>
      connection.relay.subscribe([wanted.filter], {
        onevent: (event) => passOn(index, wanted, event),
        onclose: () => hangUp(index, connection),
        oneose,
        eoseTimeout: 2 * TIMEOUT_MS, // The library would take silence for an answer.
      }),
    );
  },

  async publish({ relay: index, event, post }) {
    const connection = connections.get(index);
    if (!connection) return;
    try {
      const content = encrypt(post.text, hexToBytes(post.secret));
      await connection.relay.publish(finalizeEvent({ ...event, content }, hexToBytes(post.private)));
      tell("published", { relay: index, author: post.public, tag: post.tag, text: post.text });
    } catch (error) {
      if (error.message === "publish timed out") hangUp(index, connection);
      else if (connections.get(index) === connection) tell("refused", { relay: index });
    }
  },
};

self.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  commands[message.command](message);
};
