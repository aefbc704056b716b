#pragma once

#include "core/cartable/Cartable.h"

namespace recre::cartable {

/// The deck or level of somebody's own that a game holds, as a data folder sees it.
class EmbeddedContent {
    Q_DECLARE_TR_FUNCTIONS(EmbeddedContent)

public:
    struct Offer {
        QString text;
        QString action;
        /// Gives a sentence on where it went. Throws a UserError.
        std::function<QString()> keep;
    };

    /// A sentence, which is empty unless the folder lacks some of the deck's photos.
    static QString missingPhotos(const Setup& setup, const QString& dataFolder);
    /// Unless the folder already has it.
    static std::optional<Offer> offer(const Setup& setup, const QString& dataFolder);
};

} // namespace recre::cartable
