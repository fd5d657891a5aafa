#include "adapters/discord/message_ref.h"

/* "MESSAGE in CHANNEL", "MESSAGE original INTERACTION TOKEN" or the same with "follow-up". */
char *message_ref_write(const struct message_ref *ref)
{
	if (ref->channel)
		return g_strdup_printf("%s in %s", id_text(ref->message).digits,
		                       id_text(ref->channel).digits);
	return g_strdup_printf("%s %s %s %s", id_text(ref->message).digits,
	                       ref->original ? "original" : "follow-up",
	                       id_text(ref->interaction).digits, ref->token);
}

bool message_ref_read(const char *text, struct message_ref *out)
{
	g_auto(GStrv) words = g_strsplit(text, " ", 4);
	guint count = g_strv_length(words);

	if (count < 3)
		return false;
	*out = (struct message_ref){ .message = id_parse(words[0]) };
	if (count == 3) {
		out->channel = id_parse(words[2]);
	} else {
		out->original = g_str_equal(words[1], "original");
		out->interaction = id_parse(words[2]);
		out->token = text + strlen(text) - strlen(words[3]);
	}
	return out->message && (out->channel || out->interaction);
}
