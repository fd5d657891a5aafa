/*
 * adapters/form.h: a few menus that a person fills in at once, to finish a command.
 * The answer comes back as an addressed line: `command`, and then, for each field in which
 * something was chosen, its `lead` and the chosen words. So nobody has to remember a form.
 */
#pragma once

#include <stdbool.h>

enum { FORM_FIELDS = 5, FORM_CHOICES = 25, FORM_TEXT = 100 };

struct form_choice {
	char label[FORM_TEXT], words[FORM_TEXT];
	bool chosen; /* to begin with */
};

struct form_field {
	char label[FORM_TEXT];
	char hint[FORM_TEXT], lead[FORM_TEXT]; /* either may be empty */
	bool required;
	int most; /* that may be chosen */
	int count;
	struct form_choice choices[FORM_CHOICES];
};

struct form {
	char title[FORM_TEXT], command[FORM_TEXT];
	int count;
	struct form_field fields[FORM_FIELDS];
};
