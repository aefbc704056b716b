#pragma once

// SDL2 is loaded on first use: linking it would load dozens of libraries at every start.
#ifdef RECRE_HAS_SDL2

#include <QtGlobal>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <mutex>

namespace recre::sdl {

/// Loads SDL2. False if the library is missing, or older than the headers that the build asks for.
bool load();
QFunctionPointer addressOf(const char* function);
/// Lock this mutex around any use of QLibrary by the sound's thread, which may outlive main(). It stays locked once the
/// application ends, so that the thread waits rather than use Qt's destroyed list of libraries.
std::mutex& libraryMutex();
/// Lock this mutex while a subsystem starts or stops: SDL counts their users without a lock.
std::mutex& subsystemsMutex();

} // namespace recre::sdl

/// One of SDL's functions, once load() has succeeded: RECRE_SDL(SDL_PollEvent)(&event).
#define RECRE_SDL(function)                                                                                            \
    [] {                                                                                                               \
        static auto* const address = reinterpret_cast<decltype(function)*>(recre::sdl::addressOf(#function));          \
        return address;                                                                                                \
    }()

#endif
