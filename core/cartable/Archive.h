#pragma once

#include "core/cartable/Cartable.h"
#include "core/play/Progress.h"

#include <QFileInfo>

namespace recre::cartable {

/// A cartable as a zip. Whatever cannot be read or written is thrown as a UserError.
class Archive {
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    static constexpr int version = 2;
    /// For the file, and for all its entries once unpacked.
    static constexpr int maxMegabytes = 256;
    /// For the decks, and for the levels.
    static constexpr int maxItems = 1000;

    /// By its suffix, or by its first entry, as a mail program may have renamed it.
    static bool isCartable(const QFileInfo& file);
    static bool isPhoto(const QByteArray& contents, const QString& hash);

    /// The same contents give the same bytes. With no `results` it writes format 1, which release 1.1 opens too: the
    /// cartable must then hold no game.
    static QByteArray encode(const Cartable& cartable, const ResultSource& results = {});
    /// Checks all of it, so that a merge meets no surprise.
    static Cartable decode(const QByteArray& bytes, const Progress& progress = {});
    static Cartable read(const QString& path, const Progress& progress = {});
    /// Unpacks the finished games of a cartable that was decoded, which must outlive the result.
    static ResultSource resultsOf(const Cartable& cartable);
};

} // namespace recre::cartable
