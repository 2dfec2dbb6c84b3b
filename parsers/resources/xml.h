/* Expat, with the calls that differ between its versions. */
#ifndef DRAFTER_PARSERS_RESOURCES_XML_H
#define DRAFTER_PARSERS_RESOURCES_XML_H
#include <expat.h>
#include <stdint.h>
#include <string.h>

#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9 /* which deprecates the plain names */
#define XML_GetCurrentLineNumber XML_GetCurrentLineNumber64
#define XML_GetCurrentColumnNumber XML_GetCurrentColumnNumber64
#endif

/* Both count from 1. */
static inline uint32_t xml_current_line(XML_Parser parser)
{
    return (uint32_t)XML_GetCurrentLineNumber(parser);
}

static inline uint32_t xml_current_column(XML_Parser parser)
{
    return (uint32_t)XML_GetCurrentColumnNumber(parser) + 1;
}

/* Why the parser has stopped in `text`. */
static inline const char *xml_describe_error(XML_Parser parser, const char *text)
{
    return strstr(text, "\n<<<<<<< ") ? "the file has merge-conflict markers"
                                      : XML_ErrorString(XML_GetErrorCode(parser));
}

#endif
