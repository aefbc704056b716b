#pragma once

#include "core/cartable/Cartable.h"
#include "core/play/Progress.h"

#include <QFileInfo>

namespace recre::cartable {

/// Reads and writes `.cartable` files (zip archives), for import and export. Failures are thrown as a UserError.
class Archive {
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    static constexpr int version = 2;
    /// The size limit of the file, and also of all its entries together once unpacked.
    static constexpr int maxMegabytes = 256;
    /// The limit on the number of decks, and separately on the number of levels.
    static constexpr int maxItems = 1000;

    /// Whether the file is a cartable, by its suffix or by its first entry, as a mail program may have renamed it.
    static bool isCartable(const QFileInfo& file);
    static bool isPhoto(const QByteArray& contents, const QString& hash);

    /// Returns the file's bytes, always the same for the same contents.
    static QByteArray encode(const Cartable& cartable, const ResultSource& results = {});
    /// Parses and validates the whole file, so that a later merge cannot fail on its contents.
    static Cartable decode(const QByteArray& bytes, const Progress& progress = {});
    static Cartable read(const QString& path, const Progress& progress = {});
    /// A source of the finished games of a decoded cartable. `cartable` must outlive the returned function.
    static ResultSource resultsOf(const Cartable& cartable);
};

} // namespace recre::cartable
