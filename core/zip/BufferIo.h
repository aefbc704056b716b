#pragma once

// minizip-ng needs the types of zlib to be declared first.
#include <zlib.h>

#include <minizip/ioapi.h>

namespace recre {

/// I/O callbacks that let minizip work in memory. Pass minizip the address of an open QBuffer as the path.
zlib_filefunc64_def bufferIo();

} // namespace recre
