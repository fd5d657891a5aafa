/* adapters/matrix/html.h: reads the HTML of a formatted message as the text that was typed. */
#pragma once

/*
 * A mention pill becomes "<@" and the user id and ">". What is quoted, struck out or a reply's
 * fallback is left out, since its sender does not mean it. The caller frees the result.
 */
char *html_to_text(const char *html);
