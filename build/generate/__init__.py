"""Makes the sounds, the music, the rules pages, the pictures, the catalogues and the proofs."""
