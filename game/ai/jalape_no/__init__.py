"""What the computer knows about Jalape-NO!"""
