"""The computer as judge. A bot is handed one seat's view and nothing else."""
