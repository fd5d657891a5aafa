#include "daemon/commands/composer.h"

#include "base/utf8.h"
#include "daemon/commands/shared.h"
#include "daemon/play/haggling.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/routing.h"

/* A menu has room for the open side too. */
enum { CARD_CHOICES = FORM_CHOICES - 1, MOST_ASKED = 3, MOST_GIVEN = 8 };

struct composer {
	const struct narrator *narrator; /* with the sender's view */
	const struct game *game;
	int seat;
	struct form *form;
	bool with_bank;
};

static struct form_field *add_field(const struct composer *c, const char *label, const char *hint,
                                    int most)
{
	struct form_field *field = &c->form->fields[c->form->count++];

	utf8_copy_cut(field->label, label, FORM_TEXT);
	utf8_copy_cut(field->hint, hint, FORM_TEXT);
	field->most = most;
	return field;
}

static void add_choice(struct form_field *field, const char *label, const char *words, bool chosen)
{
	struct form_choice *choice = &field->choices[field->count++];

	utf8_copy_cut(choice->label, label, FORM_TEXT);
	utf8_copy_cut(choice->words, words, FORM_TEXT);
	choice->chosen = chosen;
}

static int kinds_in(const struct cards *cards)
{
	int kinds = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		kinds += cards->of[kind] > 0;
	return kinds;
}

/* Where a menu is too short for each amount, its last for a kind is what the bank asks. */
static int amount_at(int row, int rows, int most, int rate)
{
	return row == rows && rate > rows && rate <= most ? rate : row;
}

/* One menu has the side's cards, and a second has what may take their place. */
static void add_side(const struct composer *c, const char *key, const char *hint,
                     const struct cards *most, const struct cards *chosen, bool is_given)
{
	const struct narrator *n = c->narrator;
	struct form_field *all = add_field(c, plain(n, key), hint, FORM_CHOICES);
	struct form_field *instead = add_field(c, plain(n, key_of(n, key, "instead")),
	                                       plain(n, "composer.instead.hint"), MAX_CHOICES - 1);
	int rows = MIN(CARD_CHOICES / MAX(kinds_in(most), 1), MOST_GIVEN);

	all->required = true;
	utf8_copy_cut(all->lead, is_given ? "" : plain(n, "composer.spell.for"), FORM_TEXT);
	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		int rate = is_given && c->with_bank ? game_bank_rate(c->game, c->seat, kind) : 0;

		for (int row = 1; row <= MIN(rows, most->of[kind]); row++) {
			int amount = amount_at(row, rows, most->of[kind], rate);
			struct cards cards = cards_of(kind, amount);
			const char *label = cards_text(n, &cards), *words = spell_cards(n, &cards);

			add_choice(all,
			           amount == rate
			                   ? plain(n, "composer.bank_lot", TEXT("cards", label))
			                   : label,
			           words, chosen->of[kind] == amount);
			add_choice(instead, label,
			           plain(n, "composer.spell.instead", TEXT("cards", words)), false);
		}
	}
	add_choice(all, plain(n, "composer.anything"), plain(n, "offer.spell.open"), false);
}

/* `terms` are chosen to begin with, as far as they name one set of cards for a side. */
static void add_sides(const struct composer *c, const struct terms *terms)
{
	const struct narrator *n = c->narrator;
	const struct cards *hand = &c->game->players[c->seat].hand, none = { 0 };
	struct cards asked = { 0 };

	for (int kind = 0; kind < n->rules->kind_count; kind++)
		asked.of[kind] = MOST_ASKED;
	add_side(c, "composer.give", plain(n, "composer.give.hint", CARDS(n, "cards", hand)), hand,
	         terms->give.count == 1 ? terms->give.choices : &none, true);
	add_side(c, "composer.get", plain(n, "composer.get.hint"), &asked,
	         terms->get.count == 1 ? terms->get.choices : &none, false);
}

static void add_partners(const struct composer *c)
{
	const struct narrator *n = c->narrator;
	struct form_field *field =
		add_field(c, plain(n, "composer.partner"), plain(n, "composer.partner.hint"), 1);

	for (int seat = 0; seat < c->game->player_count; seat++) {
		if (seat != c->seat)
			add_choice(
				field, seat_name(n, seat),
				plain(n, "offer.spell.partner", TEXT("whom", seat_word(n, seat))),
				false);
	}
	add_choice(field, plain(n, "composer.partner.bank"), plain(n, "composer.spell.bank"),
	           false);
}

bool may_compose_offer(struct context *ctx)
{
	int turn = ctx->table->game.turn;

	return may_make_offer(ctx, &(struct offer){ .from = ctx->seat,
	                                            .to = ctx->seat == turn ? NO_SEAT : turn });
}

static bool compose_offer(struct context *ctx, struct composer *c)
{
	const struct narrator *n = c->narrator;

	if (!may_compose_offer(ctx))
		return false;
	c->with_bank = c->seat == c->game->turn;
	utf8_copy_cut(c->form->title, plain(n, "composer.title"), FORM_TEXT);
	g_snprintf(c->form->command, FORM_TEXT, "at %" G_GINT64_FORMAT " offer", ctx->table->id);
	add_sides(c, &(struct terms){ 0 });
	if (c->with_bank) /* anyone else has only one partner */
		add_partners(c);
	return true;
}

static bool compose_counter(struct context *ctx, struct composer *c, const char *args)
{
	guint64 number;

	if (!g_ascii_string_to_unsigned(args, 10, 1, G_MAXINT, &number, NULL))
		return false;
	const struct offer *offer = offers_find(&ctx->table->offers, number);

	if (!offer || !offer_is_for(offer, c->seat))
		return false;
	struct terms terms = terms_mirrored(&offer->terms);

	utf8_copy_cut(c->form->title,
	              plain(c->narrator, "composer.title.counter", NUMBER("number", offer->number)),
	              FORM_TEXT);
	g_snprintf(c->form->command, FORM_TEXT, "at %" G_GINT64_FORMAT " counter #%d",
	           ctx->table->id, offer->number);
	add_sides(c, &terms);
	return true;
}

bool compose_trade(struct context *ctx, struct form *out)
{
	struct request request;

	if (!read_request(ctx, &request) || !ctx->pressed ||
	    (request.first != &command_offer && request.first != &command_counter) ||
	    !find_table(ctx, &request) || !table_is_running(ctx->table) || ctx->seat == NO_SEAT ||
	    !seat_is_person(&ctx->table->roster.seats[ctx->seat]))
		return false;
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	struct composer c = { n, &n->view->known, ctx->seat, out };
	const char *args = request.text;

	read_command(ctx, &args);
	args += strspn(args, " ");
	if (request.first == &command_counter)
		return compose_counter(ctx, &c, args);
	return !*args && compose_offer(ctx, &c);
}
