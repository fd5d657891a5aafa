/* daemon/table/offers_save.h: the parts of offers that are more than a number, in a saved table. */
#pragma once

#include "daemon/table/offers.h"
#include "engine/json/save.h"

/* These add members to, and read them from, the object of an offer or of the table. */
void terms_save(struct json_writer *w, const struct ruleset *rules, const struct terms *terms);
bool terms_load(const struct ruleset *rules, const json_t *saved, struct terms *out,
                struct error *err);
void speakers_save(struct json_writer *w, const struct offers *all);
void speakers_load(const json_t *saved, struct offers *all);
