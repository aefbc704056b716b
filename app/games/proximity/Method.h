#pragma once

#include "core/games/proximity/Model.h"

#include <QCoreApplication>

namespace recre::proximity {

/// The row-by-row method in words, for the lesson, the hints and the help.
class Method {
    Q_DECLARE_TR_FUNCTIONS(Method)

public:
    /// What that part of the lesson teaches, from 1.
    static QString introduction(int part);
    static QString explain(const Model& model, const ChaseStep& step);
    /// The whole table for the last row of the classic grid.
    static QString classicKey();
};

} // namespace recre::proximity
