/* Turns a top-level class and the classes nested in it into the tree that its source would have given.
 *
 * What only a compiler writes is left out: bridges, accessors, lambda bodies, and the parameters by which a
 * constructor gets an outer object, an enum's name or captured values. A METHOD has its descriptor as a LABEL, and
 * MODIFIER_CONVENIENCE if it starts with `this(...)`. Its BLOCK lists what its code refers to:
 *
 *     CALL name: type LITERAL      the class named by the instruction, and the descriptor as a string
 *     METHOD_REFERENCE name: CALL
 *     MEMBER name: TYPE_VALUE      a field
 *     TYPE_VALUE: type
 *
 * A library gets no BLOCKs, no private members and no local classes. */
#ifndef DRAFTER_PARSERS_CLASSFILE_NEST_H
#define DRAFTER_PARSERS_CLASSFILE_NEST_H
#include "parsers/classfile/class_file.h"
#include "parsers/reader.h"

/* The first of `classes` is the top-level one. Each other's name is its name, a `$` and more.
 * It sets the unit's tree and adds to its diagnostics; it cannot fail. The classes are not kept. */
void nest_read(Reader *reader, Unit *unit, const ClassFile *classes, uint32_t count);

#endif
