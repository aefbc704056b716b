#pragma once

#include <QString>

#include <stdexcept>

namespace recre {

/// Thrown for input that cannot be used, and for a file that cannot be read or written. The cause is a translated
/// clause for the player. It is caught where the input came in, and never crosses the event loop.
class UserError : public std::runtime_error {
public:
    explicit UserError(const QString& cause) : std::runtime_error(cause.toStdString()) {}

    QString cause() const { return QString::fromUtf8(what()); }
    /// The cause with a capital and a full stop.
    QString sentence() const;

    /// A copy of the error that names the file that could not be opened, or, with saving(), saved.
    UserError opening(const QString& path) const;
    UserError saving(const QString& path) const;
};

} // namespace recre
