/* Graphviz's graphs, behind calls that mean the same from version 2.42 on. Graphviz is not thread-safe. */
#ifndef DRAFTER_RENDER_GRAPHVIZ_CGRAPH_H
#define DRAFTER_RENDER_GRAPHVIZ_CGRAPH_H
#include "base/common.h"
#include "base/glib.h"

/* GLib comes first: old Graphviz defines MIN and TRUE too, but only GLib objects to a second definition. */
#include <gvc.h>

/* Must outlive the graph that is opened with it. */
typedef struct {
    Agdisc_t all;
    Agiddisc_t ids;
} Discipline;

/* A directed graph whose clusters keep the order of their numbers. Close it with agclose. */
Agraph_t *cgraph_open(Discipline *discipline);

/* The same from DOT text; NULL if it is malformed. */
Agraph_t *cgraph_read(Discipline *discipline, const char *dot);

/* These find or make the object of a number. No user's text is ever a name. */
Agraph_t *cgraph_cluster(Agraph_t *graph, uint32_t number);
Agnode_t *cgraph_node(Agraph_t *graph, uint32_t number);

/* Sets an attribute of a graph, node or edge. */
void cgraph_set(void *object, const char *name, const char *value);
void cgraph_set_html(void *object, const char *name, const char *value);
void cgraph_set_number(void *object, const char *name, double value);

/* Sets the value for all objects of a kind, AGNODE or AGEDGE, that have none of their own. */
void cgraph_set_default(Agraph_t *graph, int kind, const char *name, const char *value);

/* The point at `t`, from 0 to 1, on the cubic curve whose four control points start at `p`. */
pointf cgraph_curve_point(const pointf *p, double t);

#endif
