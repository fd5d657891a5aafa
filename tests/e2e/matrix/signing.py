"""Cross-signing by signedjson, Synapse's own library, which shares no code with the bot."""

from signedjson.key import decode_verify_key_base64, encode_verify_key_base64, generate_signing_key
from signedjson.sign import SignatureVerifyException, sign_json, verify_signed_json


def published_keys(synapse, account):
    return synapse.call("POST", "/keys/query", {"device_keys": {account.id: []}}, account.token)


def only_key(key_object):
    (key,) = key_object["keys"].values()
    return key


def is_signed(thing, user, key_id, key):
    try:
        verify_signed_json(thing, user, decode_verify_key_base64("ed25519", key_id, key))
    except SignatureVerifyException:
        return False
    return True


def master_key(synapse, account):
    return only_key(published_keys(synapse, account)["master_keys"][account.id])


def cross_signed_devices(synapse, account):
    """Those whose whole chain holds: master key, self-signing key, device."""
    keys, user = published_keys(synapse, account), account.id
    master = only_key(keys["master_keys"][user])
    for usage in "self_signing", "user_signing":
        assert keys[f"{usage}_keys"][user]["usage"] == [usage]
        assert is_signed(keys[f"{usage}_keys"][user], user, master, master)
    signer = only_key(keys["self_signing_keys"][user])
    return [
        name
        for name, device in keys["device_keys"][user].items()
        if is_signed(device, user, name, device["keys"][f"ed25519:{name}"])
        and is_signed(device, user, signer, signer)
    ]


def new_key(user, usage):
    key = generate_signing_key("")
    key.version = public = encode_verify_key_base64(key.verify_key)
    return key, {"user_id": user, "usage": [usage], "keys": {f"ed25519:{public}": public}}


class Identity:
    """Gives an account cross-signing keys, as a client does at its first login."""

    def __init__(self, synapse, account):
        self._synapse, self._account = synapse, account
        master, master_object = new_key(account.id, "master")
        self._signer, signer_object = new_key(account.id, "self_signing")
        keys = {
            "master_key": master_object,
            "self_signing_key": sign_json(signer_object, account.id, master),
        }
        synapse.call("POST", "/keys/device_signing/upload", keys, account.token)

    def sign(self, device_id):
        user = self._account.id
        device = published_keys(self._synapse, self._account)["device_keys"][user][device_id]
        body = {user: {device_id: sign_json(device, user, self._signer)}}
        reply = self._synapse.call("POST", "/keys/signatures/upload", body, self._account.token)
        assert not reply["failures"]
