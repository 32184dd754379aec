/* Windows has no iconv. GMime is given GLib's, under the usual names. */
#pragma once
#include <glib.h>

#define iconv_t GIConv
#define iconv_open g_iconv_open
#define iconv_close g_iconv_close
#define iconv(converter, in, in_left, out, out_left) g_iconv(converter, (gchar**)(in), in_left, out, out_left)
