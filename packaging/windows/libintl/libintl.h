/* GLib will not build without a libintl. Vedette shows none of its messages in translation, so this one has none. */
#pragma once

#define LC_MESSAGES 1729
/* Or the compiler would not check the formats that pass through, which GLib makes an error. */
#define INTL_FORMATS(one, many) __attribute__((format_arg(one), format_arg(many)))

#ifdef __cplusplus
extern "C" {
#endif
char* gettext(const char* text);
char* dgettext(const char* domain, const char* text);
char* dcgettext(const char* domain, const char* text, int category);
char* ngettext(const char* one, const char* many, unsigned long count) INTL_FORMATS(1, 2);
char* dngettext(const char* domain, const char* one, const char* many, unsigned long count) INTL_FORMATS(2, 3);
char* textdomain(const char* domain);
char* bindtextdomain(const char* domain, const char* folder);
char* bind_textdomain_codeset(const char* domain, const char* encoding);
#ifdef __cplusplus
}
#endif
