#include "app/shell/SaveIndicator.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"

#include <QDir>

namespace recre {

SaveIndicator::SaveIndicator(const Storage& storage) : Label(TextRole::Quiet)
{
    setObjectName("saveIndicator");
    setAlignment(Qt::AlignCenter);
    setEms(this, &QLabel::setMargin, 0.25);
    setPlainToolTip(this, QDir::toNativeSeparators(storage.folder()));
    connect(&storage, &Storage::statusChanged, this, [this, &storage] { showStatus(storage.status()); });
    showStatus(storage.status());
}

void SaveIndicator::showStatus(const WriteStatus& status)
{
    const QString pattern = status.isRetried ? tr("Enregistrement en attente : %1. Récré réessaie tout seul.")
                                             : tr("Parties non enregistrées : %1.");
    setOptionalText(status.hasWaitingWrites ? pattern.arg(status.cause) : QString());
    if (status.hasWaitingWrites)
        announce(text());
}

} // namespace recre
