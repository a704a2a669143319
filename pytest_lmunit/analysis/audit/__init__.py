"""Mutation testing for a suite: would it notice a wrong answer?"""
