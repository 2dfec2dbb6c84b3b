/* Reads from the disk what the Info.plist files of a project say of its launch. */
#ifndef DRAFTER_PROJECT_INFO_PLISTS_H
#define DRAFTER_PROJECT_INFO_PLISTS_H
#include "model/launch.h"
#include "project/inputs.h"

/* The first list that cannot be read gets a note, which counts the others. The caller releases the result. */
LaunchNames info_plists_read(const Inputs *inputs, Names *names, Messages *messages);

#endif
