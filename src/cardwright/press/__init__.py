"""Cards as PDF, as pictures and for Tabletop Simulator."""
