#pragma once

#include "core/play/UserError.h"

namespace recre {

/// Whether everything that was played is on the disk.
struct SaveStatus {
    /// Why the database cannot be written, as a clause. Empty when all is well.
    QString cause;
    bool hasWaitingWrites = false;
    /// False if trying again cannot help, as with the data of a later release.
    bool isRetried = true;

    friend bool operator==(const SaveStatus&, const SaveStatus&) = default;
};

/// Thrown by a repository when stored data cannot be read. A page shows it in place of that data.
class ReadError : public UserError {
public:
    using UserError::UserError;
};

/// The value of `read()`, or an empty one after a ReadError. For what a game can do without, such as the last choice.
template <typename Read>
auto readOrEmpty(Read read) -> decltype(read())
{
    try {
        return read();
    } catch (const ReadError&) {
        return {};
    }
}

} // namespace recre
