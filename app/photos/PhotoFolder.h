#pragma once

#include "core/play/Cancellation.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

class QDir;
class QFileInfo;

namespace recre {

struct SkippedFile {
    /// Relative to the folder that the player chose.
    QString file;
    QString cause;
};

/// The photos in a folder and its subfolders, by name. Hidden files, and those that are not pictures, are ignored.
struct PhotoFolder {
    Q_DECLARE_TR_FUNCTIONS(PhotoFolder)

public:
    static constexpr int maxDepth = 3;

    /// Relative to the folder.
    QStringList files;
    std::vector<SkippedFile> skipped;

    /// By its suffix, whether Récré can read that format or not.
    static bool isPicture(const QFileInfo& file);
    /// `02_pomme_de_terre.png` shows a « pomme de terre ».
    static QString wordFor(const QString& file);
    /// Throws a UserError for a folder that cannot be read, has no picture, or has more photos than a deck holds.
    static PhotoFolder list(const QString& path, const Cancellation& cancellation);

private:
    void add(const QDir& root, const QString& path, int depth, const Cancellation& cancellation);
};

} // namespace recre
