#pragma once

#include "editor/documents/document_manager.h"

class QWidget;

namespace tw {

/// What every command needs: the model to act on, and the parent of the questions that it asks.
struct CommandContext
{
    DocumentManager &documents;
    QWidget *window = nullptr;
};

} // namespace tw
