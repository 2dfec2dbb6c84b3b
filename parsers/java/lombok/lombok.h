/* The members that Lombok's annotations add. Like Lombok itself, this works on the tree of one file, before any name
 * is resolved. Each new member has MODIFIER_IMPLICIT and stands at the field or class that implies it.
 * Settings in lombok.config are not read. */
#ifndef DRAFTER_PARSERS_JAVA_LOMBOK_LOMBOK_H
#define DRAFTER_PARSERS_JAVA_LOMBOK_LOMBOK_H
#include "parsers/reader.h"

/* Replaces the tree of `unit` by a fuller one, if the file names the package lombok. */
void lombok_expand(Reader *reader, Unit *unit);

#endif
