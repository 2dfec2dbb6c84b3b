/* The keys of an Info.plist that tell how an app starts. */
#ifndef DRAFTER_PARSERS_RESOURCES_INFO_PLIST_H
#define DRAFTER_PARSERS_RESOURCES_INFO_PLIST_H
#include "model/launch.h"

typedef struct {
    const char *text; /* NULL if nothing was lost */
    uint32_t line;    /* or 0 */
} PlistFault;

/* Adds to `launch`. A NUL follows the text. A damaged list adds what precedes the damage, and a binary one nothing. */
PlistFault info_plist_read(LaunchNames *launch, Names *names, const char *text, size_t length);

#endif
