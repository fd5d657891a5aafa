/*
 * adapters/matrix/html.h: reads the HTML of a formatted message as the text that was typed.
 *
 * It uses no HTML library, because it runs on the loop for every formatted message of every room
 * and needs only a flat list of tags. A conforming parser builds a tree, in quadratic time: Gumbo
 * took 0.4 s for one event's worth of nested lists, which any member could send. GLib's parser
 * refuses `<br>`, and libxml2 brings in 30 MB of ICU on Debian 12.
 */
#pragma once

/*
 * A mention pill becomes "<@" and the user id and ">". What is quoted, struck out or a reply's
 * fallback is left out, since its sender does not mean it. The caller frees the result.
 */
char *html_to_text(const char *html);
