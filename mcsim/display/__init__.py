"""What a result says, rendered as text or HTML; wording; and progress."""
