#pragma once

#include "app/photos/PhotoFolder.h"
#include "core/decks/DeckLibrary.h"

#include <QFutureWatcher>
#include <QObject>
#include <QTemporaryDir>
#include <QThreadPool>

#include <optional>

namespace recre {

/// Copies a folder's photos into the library, as card faces, in the background. The library gains them all at the
/// end. The caller keeps DeckLibrary::lockPhotos() until they are saved in a deck, or can be swept.
class PhotoImport : public QObject {
    Q_OBJECT

public:
    using Skipped = SkippedFile;

    struct Outcome {
        /// The hashes of the imported photos, perhaps too few for a deck.
        QStringList photos;
        /// The word for each photo, from its file name.
        QStringList words;
        std::vector<Skipped> skipped;
        int duplicates = 0;
        /// If true, the other fields are empty.
        bool cancelled = false;
    };

    PhotoImport(QString sourceFolder, DeckLibrary library, QObject* parent = nullptr);
    ~PhotoImport() override;

    /// Starts the import; later calls do nothing. Either finished() or failed() follows, once, from the event loop.
    void start();
    void cancel();

signals:
    void progressed(int done, int total);
    void finished(const PhotoImport::Outcome& outcome);
    void failed(const QString& cause);

private:
    /// The worker thread's result, before the photos move into the library.
    struct Staged {
        Outcome outcome;
        std::optional<QString> failure;
        /// The temporary folder of the new photos. Destroying it deletes those still there.
        std::shared_ptr<QTemporaryDir> folder;
    };

    Staged stage();
    void convert(const QStringList& files, Staged& staged);
    void finishImport();
    bool moveIntoLibrary(const Staged& staged);

    const QString m_source;
    DeckLibrary m_library;
    Cancellation m_cancellation;
    bool m_hasStarted = false;
    QFutureWatcher<Staged> m_watcher;
    /// A separate pool, so that the bots never queue behind an import.
    QThreadPool m_pool;
};

} // namespace recre
