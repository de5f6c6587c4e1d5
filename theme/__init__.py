"""What this book adds to its site after the gate: the offline copy and the PDF."""
